import type { RecognisedPage } from "../types";
import { liftBlackBoxes } from "./black-boxes";
import { type Blot, findBlots, isLetterLike, longerSide, paint } from "./blots";
import { cleanPaper, isMostlyDark } from "./clean-paper";
import { isDoubtful } from "./doubt";
import { type Engine, lettersIn, type Word } from "./engine";
import {
  type Box,
  boxAround,
  clip,
  crop,
  holdsCentreOf,
  overlaps,
  type Raster,
  WHITE,
  whiteRaster,
  widen,
} from "./raster";
import { writeInOrder } from "./reading-order";
import { solidParts } from "./solid-parts";
import { poseOf, scaleFor, straighten } from "./upright";

/** A second reading is of scraps, so it counts only where the engine is this sure. */
const SURE_OF_SCRAP = 70;
/** In letters. No stroke of ordinary print is as long. */
const SHORTEST_RULE = 4;
/** Several times the letters on a page of small print. More is grain, and takes minutes to read. */
const MOST_BLOTS = 50_000;

export async function recognisePage(
  drawn: Raster,
  engine: Engine,
): Promise<Omit<RecognisedPage, "page">> {
  const { paper, wasSpeckled } = await cleanPaper(drawn);
  const pose = await poseOf(paper, engine);
  const page = await straighten(paper, pose);
  const letterSize = pose.letterSize * scaleFor(paper, pose.letterSize);
  const redactions = liftBlackBoxes(page, letterSize).map(asRedaction);

  const blots = blotsButRules(page, letterSize);
  if (blots.length > MOST_BLOTS) return { text: "", doubtful: true };
  const lines = await engine.read(page, "page");
  const passedOver = outside(lines, blots);
  const scraps = await readScraps(page, passedOver, letterSize, engine);
  lines.push(...withoutStrays(scraps, lines.flat()));
  const text = writeInOrder([...lines, ...redactions], letterSize);
  // Cleaning leaves nothing of a page that is all dark, but it was not a blank one.
  if (text === "" && isMostlyDark(drawn)) return { text, doubtful: true };
  const unread = outside(scraps, passedOver);
  return { text, doubtful: wasSpeckled || isDoubtful({ page, letterSize, lines, unread }) };
}

function asRedaction({ left, top, right, bottom }: Box): Word[] {
  return [{ text: "[redacted]", confidence: 100, left, top, right, bottom }];
}

function blotsButRules(page: Raster, letterSize: number): Blot[] {
  const length = SHORTEST_RULE * letterSize;
  const unruled = { ...page, pixels: Uint8Array.from(page.pixels) };
  for (const rule of [...solidParts(page, length, 1), ...solidParts(page, 1, length)]) {
    const thickness = rule.area / longerSide(rule);
    if (thickness < 0.6 * letterSize) paint(unruled, rule, WHITE, 2);
  }
  return findBlots(unruled);
}

function outside(lines: readonly Word[][], blots: readonly Blot[]): Blot[] {
  const words = lines.flat();
  return blots.filter((blot) => !words.some((word) => holdsCentreOf(word, blot)));
}

/** A word's box may stop short of a letter that was read with it, such as the “f” of “of”. */
function withoutStrays(scraps: readonly Word[][], words: readonly Word[]): Word[][] {
  const isStray = (scrap: Word): boolean =>
    scrap.text.length === 1 && words.some((word) => overlaps(word, scrap));
  return scraps.map((line) => line.filter((scrap) => !isStray(scrap)));
}

/** In laying out a page, the engine drops what stands alone, such as a clause number or a cell. */
async function readScraps(
  page: Raster,
  blots: readonly Blot[],
  letterSize: number,
  engine: Engine,
): Promise<Word[][]> {
  const letters = blots.filter((blot) => isLetterLike(blot, letterSize));
  if (letters.length === 0) return [];
  const scraps = whiteRaster(page.width, page.height);
  for (const blot of blots) {
    if (longerSide(blot) <= SHORTEST_RULE * letterSize) paint(scraps, blot, 0);
  }
  const part = clip(widen(boxAround(letters), 2 * letterSize), page);
  const lines = await engine.read(crop(scraps, part), "block");
  return lines.map((line) =>
    line
      .filter((word) => word.confidence >= SURE_OF_SCRAP && lettersIn(word) > 0)
      .map((word) => ({
        ...word,
        left: word.left + part.left,
        right: word.right + part.left,
        top: word.top + part.top,
        bottom: word.bottom + part.top,
      })),
  );
}
