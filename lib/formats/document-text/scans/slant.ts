import { type Box, centreX, centreY } from "./raster";

/** Fewer letters than this line up in any direction by chance. */
const FEWEST_LETTERS = 12;
/** Enough to measure by, on a page that is all specks. */
const MOST_LETTERS = 8000;
/** Level lines win a near tie, since most pages are level and turning one blurs it. */
const CLEAR_GAIN = 1.05;

/**
 * The clockwise angle, in degrees from -45 to 135, along which the letters line up. It does not
 * tell a page from one that is upside down.
 */
export function slantOf(letters: readonly Box[], letterSize: number): number {
  if (letters.length < FEWEST_LETTERS) return 0;
  const sample = letters.slice(0, MOST_LETTERS);
  const score = (angle: number): number => alignment(sample, angle, letterSize / 2);
  const rough = bestAngle(-45, 135, 0.5, score);
  const fine = bestAngle(rough - 0.5, rough + 0.5, 0.05, score);
  const square = Math.round(fine / 90) * 90;
  return score(fine) > score(square) * CLEAR_GAIN ? fine : square;
}

function bestAngle(
  from: number,
  to: number,
  step: number,
  score: (angle: number) => number,
): number {
  let best = { angle: from, score: -1 };
  for (let angle = from; angle < to; angle += step) {
    const tried = { angle, score: score(angle) };
    if (tried.score > best.score) best = tried;
  }
  return best.angle;
}

/** How sharply the count of letters changes between thin strips that run at this angle. */
function alignment(letters: readonly Box[], degrees: number, stripWidth: number): number {
  const radians = (degrees * Math.PI) / 180;
  const [sin, cos] = [Math.sin(radians), Math.cos(radians)];
  const places = letters.map((box) => (centreY(box) * cos - centreX(box) * sin) / stripWidth);
  const first = Math.min(...places) - 1;
  const strips = new Float64Array(Math.ceil(Math.max(...places) - first) + 3);
  for (const place of places) {
    // Shared between two strips, so that the score does not depend on where their edges fall.
    const strip = Math.floor(place - first);
    const share = place - first - strip;
    (strips[strip] as number) += 1 - share;
    (strips[strip + 1] as number) += share;
  }
  return strips.reduce((sum, count, at) => sum + (count - (strips[at - 2] ?? 0)) ** 2, 0);
}
