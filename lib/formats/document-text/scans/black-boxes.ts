import { type Blot, findBlots, INK, isLetterLike, longerSide, paint } from "./blots";
import { type Box, heightOf, holdsCentreOf, type Raster, WHITE, widthOf } from "./raster";
import { solidParts } from "./solid-parts";

/** The least box that could hide a word, in letters. No stroke of a heading is as thick. */
const SMALLEST = { width: 2, height: 1.1 };
/** A box is this much ink, allowing for the flecks that a copier leaves. */
const SOLID = 0.95;
/** Takes in the grey fringe round a box, in pixels. */
const FRINGE = 3;

/**
 * Erases each blacked-out box from a level page, so that the engine cannot make words of it, and
 * says where they were. A dark band with light letters on it is inverted instead, to be read.
 */
export function liftBlackBoxes(page: Raster, letterSize: number): Box[] {
  const holes = findBlots(page, INK, WHITE + 1).filter((hole) => longerSide(hole) <= 4 * letterSize);
  const filled = { ...page, pixels: Uint8Array.from(page.pixels) };
  for (const hole of holes) paint(filled, hole, 0);

  const boxes: Box[] = [];
  for (const area of solidParts(filled, SMALLEST.width * letterSize, SMALLEST.height * letterSize)) {
    if (widthOf(area) < SMALLEST.width * letterSize) continue;
    const inside = holes.filter((hole) => holdsCentreOf(area, hole));
    const ink = inkShare(page, area);
    if (ink > 0.6 && inside.filter((hole) => isLetterLike(hole, letterSize)).length >= 2) {
      invert(page, area);
    } else if (ink >= SOLID) {
      paint(page, area, WHITE, FRINGE);
      if (!isRound(area)) boxes.push(area);
    }
  }
  return boxes;
}

/** As a punched hole is. */
function isRound(area: Blot): boolean {
  const [width, height] = [widthOf(area), heightOf(area)];
  return width < 1.5 * height && area.area < 0.92 * width * height;
}

function* rowsOf({ pixels, width }: Raster, area: Blot): Generator<Uint8Array> {
  for (const { y, start, end } of area.runs) yield pixels.subarray(y * width + start, y * width + end);
}

function inkShare(page: Raster, area: Blot): number {
  let ink = 0;
  for (const row of rowsOf(page, area)) ink += row.filter((shade) => shade < INK).length;
  return ink / area.area;
}

function invert(page: Raster, area: Blot): void {
  const inverted = [...rowsOf(page, area)].map((row) => ({
    row,
    shades: row.map((shade) => (shade < INK ? WHITE : WHITE - shade)),
  }));
  paint(page, area, WHITE, FRINGE);
  for (const { row, shades } of inverted) row.set(shades);
}
