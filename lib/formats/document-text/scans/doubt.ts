import { type Blot, INK, longerSide, shorterSide } from "./blots";
import { lettersIn, meanConfidence, type Word } from "./engine";
import { crop, heightOf, type Raster } from "./raster";

/** Clean print scores about 95. */
const LEAST_MEAN_CONFIDENCE = 90;
/** Below this, a word is as likely wrong as right. */
const UNSURE = 50;
/** A character of clean print scores about 99, even in a word that the engine is unsure of. */
const SURE_OF_CHARACTER = 96;
/** A digit and its neighbours, but not the dash or bracket that opens or closes a word. */
const FIGURE = /(?:[\p{L}\p{Sc}]|(?<=.).)?\d+(?:[\p{L}%]|.(?=.))?/gu;
/** Clean print has the odd unsure name or symbol, but not this many words in turn. */
const UNSURE_IN_A_ROW = 3;
/** In letters: about a short handwritten word, and more than a few specks. */
const MOST_UNREAD_INK = 6;

export interface Reading {
  page: Raster;
  letterSize: number;
  lines: readonly Word[][];
  /** The ink that is neither a word nor a rule. */
  unread: readonly Blot[];
}

/** Whether words may well be wrong or missing. A blank page is not in doubt. */
export function isDoubtful({ page, letterSize, lines, unread }: Reading): boolean {
  const words = lines.flat().filter((word) => lettersIn(word) > 0);
  if (lengthInLetters(unread, letterSize) > MOST_UNREAD_INK) return true;
  if (lines.flat().some((word) => isTellingGuess(word, letterSize))) return true;
  if (words.length === 0) return false;
  if (meanConfidence(words) < LEAST_MEAN_CONFIDENCE) return true;
  return hasUnsureRun(words) || words.some((word) => isStruckThrough(crop(page, word)));
}

/** Specks, dots and the slivers that a rule leaves do not count. */
function lengthInLetters(blots: readonly Blot[], letterSize: number): number {
  return blots
    .filter((blot) => longerSide(blot) >= 0.6 * letterSize && shorterSide(blot) >= 0.3 * letterSize)
    .reduce((sum, blot) => sum + longerSide(blot) / letterSize, 0);
}

/** One unsure word is enough if the doubt is in a figure, or it is taller than print, as handwriting is. */
function isTellingGuess(word: Word, letterSize: number): boolean {
  if (word.confidence >= UNSURE) return false;
  return hasUnsureFigure(word) || heightOf(word) > 2.5 * letterSize;
}

/** More often the engine is unsure only of where such a word ends, as with “13.” or “-2-”. */
function hasUnsureFigure({ text, confidences = [] }: Word): boolean {
  return [...text.matchAll(FIGURE)]
    .flatMap(({ 0: figure, index }) => confidences.slice(index, index + figure.length))
    .some((confidence) => confidence < SURE_OF_CHARACTER);
}

function hasUnsureRun(words: readonly Word[]): boolean {
  let run = 0;
  return words.some((word) => {
    run = word.confidence < UNSURE ? run + 1 : 0;
    return run === UNSURE_IN_A_ROW;
  });
}

/** The engine can read through a line with confidence, and deleted words would pass for live. */
function isStruckThrough({ pixels, width, height }: Raster): boolean {
  const isInk = (shade: number): boolean => shade < INK;
  const hasInk = (y: number, from: number, to: number): boolean =>
    pixels.subarray(y * width + from, y * width + to).some(isInk);
  // A dash has nothing above or below it.
  const clearance = Math.ceil(height / 5);
  for (let y = Math.ceil(height * 0.42); y < height * 0.66; y++) {
    for (let start = 0, end = 0; start < width; start = ++end) {
      while (end < width && isInk(pixels[y * width + end] as number)) end++;
      if (end - start < 1.4 * height) continue;
      const [from, to] = [start + 2 * clearance, end - 2 * clearance];
      if (hasInk(y - clearance, from, to) && hasInk(y + clearance, from, to)) return true;
    }
  }
  return false;
}
