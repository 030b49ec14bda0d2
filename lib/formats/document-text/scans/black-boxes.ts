import { type Blot, findBlots, INK, isLetterLike, longerSide, paint } from "./blots";
import { type Box, heightOf, holdsCentreOf, type Raster, WHITE, widthOf } from "./raster";
import { solidParts } from "./solid-parts";

/** The least box that could hide a word, in letters. No stroke of a heading is as thick. */
const SMALLEST = { width: 2, height: 1.1 };
/** A line of blurred words is solid too, but only its middle is darker than this. */
const BLACK = 100;
/** A box is this much black, allowing for its edges and the flecks that a copier leaves. */
const SOLID = 0.88;
/** Takes in the grey fringe round a box, in pixels. */
const FRINGE = 3;

/**
 * Erases each blacked-out box from a level page, so that the engine cannot make words of it, and
 * says where they were. A dark band with light letters on it is inverted instead, to be read.
 */
export function liftBlackBoxes(page: Raster, letterSize: number): Box[] {
  const holes = findBlots(page, INK, WHITE + 1).filter(
    (hole) => longerSide(hole) <= 4 * letterSize,
  );
  const filled = { ...page, pixels: Uint8Array.from(page.pixels) };
  for (const hole of holes) paint(filled, hole, 0);

  const boxes: Box[] = [];
  for (const area of solidParts(
    filled,
    SMALLEST.width * letterSize,
    SMALLEST.height * letterSize,
  )) {
    if (widthOf(area) < SMALLEST.width * letterSize) continue;
    const inside = holes.filter((hole) => holdsCentreOf(area, hole));
    const lightLetters = inside.filter((hole) => isLetterLike(hole, letterSize));
    if (lightLetters.length >= 2 && shareDarkerThan(INK, page, area) > 0.6) {
      invert(page, area);
    } else if (shareDarkerThan(BLACK, page, area) >= SOLID) {
      paint(page, area, WHITE, FRINGE);
      if (!isRound(area, letterSize)) boxes.push(area);
    }
  }
  return boxes;
}

/** As a punched hole is. Most of its curve has been trimmed by now. */
function isRound(area: Blot, letterSize: number): boolean {
  const [width, height] = [widthOf(area), heightOf(area)];
  const isSmall = longerSide(area) < 8 * letterSize;
  return isSmall && width < 1.3 * height && area.area < 0.97 * width * height;
}

function* rowsOf({ pixels, width }: Raster, area: Blot): Generator<Uint8Array> {
  for (const { y, start, end } of area.runs)
    yield pixels.subarray(y * width + start, y * width + end);
}

function shareDarkerThan(limit: number, page: Raster, area: Blot): number {
  let darker = 0;
  for (const row of rowsOf(page, area)) darker += row.filter((shade) => shade < limit).length;
  return darker / area.area;
}

function invert(page: Raster, area: Blot): void {
  const inverted = [...rowsOf(page, area)].map((row) => ({
    row,
    shades: row.map((shade) => (shade < INK ? WHITE : WHITE - shade)),
  }));
  paint(page, area, WHITE, FRINGE);
  for (const { row, shades } of inverted) row.set(shades);
}
