import { findBlots, isLetterLike, letterSizeOf } from "./blots";
import { type Engine, lettersIn, meanConfidence } from "./engine";
import { type Box, crop, holdsCentreOf, type Raster, toPicture, toRaster, widen } from "./raster";
import { slantOf } from "./slant";

/** Half the side of the square that is read each way up, in letters. */
const SAMPLE_REACH = 9;
/** Text that is upside down or sideways does not read this well. */
const SURELY_UPRIGHT = 85;
/** A page that reads worse than this every way up is left as it came. */
const LEGIBLE = 50;
/** In a blur, the engine can be sure of a letter or two whichever way up it is. */
const FEWEST_LETTERS_TO_TURN = 5;

export interface Pose {
  /** The clockwise turn, in degrees, that makes the page upright and level. */
  turn: number;
  letterSize: number;
}

/** Reads a small part of the page each way up, since the shapes of letters differ by script. */
export async function poseOf(page: Raster, engine: Engine): Promise<Pose> {
  const blots = findBlots(page);
  const letterSize = letterSizeOf(blots, page);
  const letters = blots.filter((blot) => isLetterLike(blot, letterSize));
  if (letters.length === 0) return { turn: 0, letterSize };

  const slant = slantOf(letters, letterSize);
  const sample = crop(page, densestPart(letters, SAMPLE_REACH * letterSize));
  let best = { turn: Math.round(slant / 90) * 90 - slant, confidence: LEGIBLE };
  // Typewritten letters and columns of figures line up downwards too, so all four are tried.
  for (const quarter of [0, 180, 90, 270]) {
    const turn = quarter - slant;
    const lines = await engine.read(await straighten(sample, { turn, letterSize }), "block");
    const words = lines.flat();
    const count = words.reduce((sum, word) => sum + lettersIn(word), 0);
    if (quarter !== 0 && count < FEWEST_LETTERS_TO_TURN) continue;
    const confidence = meanConfidence(words);
    if (confidence > best.confidence) best = { turn, confidence };
    if (confidence >= SURELY_UPRIGHT) break;
  }
  return { turn: best.turn, letterSize };
}

function densestPart(letters: readonly Box[], reach: number): Box {
  const step = Math.ceil(letters.length / 100);
  return letters
    .filter((_, at) => at % step === 0)
    .map((letter) => widen(letter, reach))
    .map((part) => ({ part, count: letters.filter((box) => holdsCentreOf(part, box)).length }))
    .reduce((best, other) => (other.count > best.count ? other : best)).part;
}

/** The engine reads best when a small letter is about this many pixels high. */
const READABLE = { least: 16, most: 40 };
const MOST_PIXELS = 20e6;

export function scaleFor({ width, height }: Raster, letterSize: number): number {
  const wanted = Math.min(Math.max(letterSize, READABLE.least), READABLE.most) / letterSize;
  return Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)));
}

/** Upright, level and of a size that the engine reads well. */
export async function straighten(page: Raster, { turn, letterSize }: Pose): Promise<Raster> {
  const scale = scaleFor(page, letterSize);
  const scaled = await toRaster(toPicture(page).resize(Math.ceil(page.width * scale)));
  return toRaster(toPicture(scaled).rotate(turn, { background: "white" }));
}
