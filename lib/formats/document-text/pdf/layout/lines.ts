import { across, along } from "../drawing/drawing";
import type { Point } from "../drawing/geometry";
import type { SeenLetter } from "../sight/seen-letter";

/** Measured along and across the line of writing, whichever way the page is turned. */
export interface Extent {
  start: number;
  end: number;
  baseline: number;
  size: number;
}

/** Letters that touch. A word can be several of these. */
export interface Run extends Extent {
  letters: SeenLetter[];
  /** Whether it was drawn apart from its line, as a form's value is. */
  isFilledIn?: boolean;
}

export interface Line extends Extent {
  /** From left to right. */
  runs: Run[];
  /** The way that it runs, in whole degrees. */
  angle: number;
}

// All as shares of the type's size.
const WORD_GAP = 0.12;
/** A space character that leaves less room than this is only kerning. */
const LEAST_SPACE = 0.03;
const LEAST_RAISE = 0.15;
const NEXT_LINE = 0.8;
const MOST_KERNING = 0.6;
const MOST_STEP_BACK = 1.2;

/** The lines of a scan lie a little askew, each in its own way. */
const MOST_SKEW_DEGREES = 4;
const LEADER = /^[_.…]$/;
const COMBINING = /^\p{M}/u;

/** Letters make a line for as long as they are drawn one after another at the same height. */
export function linesOf(letters: readonly SeenLetter[]): Line[] {
  const lines: Line[] = [];
  for (const letter of letters) {
    const angle = angleOf(letter.direction);
    const next = runOf(letter, angle);
    const line = lines.at(-1);
    const last = line?.runs.at(-1);
    if (last && isAccent(letter) && isNear(last, next)) {
      last.letters.push(letter);
    } else if (!line || !last || line.angle !== angle || !continues(line, last, next)) {
      lines.push({ ...extentOf([next]), runs: [next], angle });
    } else {
      line.start = Math.min(line.start, next.start);
      line.end = Math.max(line.end, next.end);
      if (touches(last, next)) {
        last.letters.push(letter);
        last.end = Math.max(last.end, next.end);
      } else line.runs.push(next);
    }
  }
  return lines.map(({ runs, angle }) => lineOf(runs, angle));
}

export function lineOf(runs: readonly Run[], angle: number): Line {
  return { ...extentOf(runs), runs: runs.toSorted((a, b) => a.start - b.start), angle };
}

export function textOf({ letters }: Run): string {
  return letters.map(({ text }) => text).join("");
}

/** How far two things lie side by side. It is negative if there is a gap between them. */
export function overlap(one: Extent, other: Extent): number {
  return Math.min(one.end, other.end) - Math.max(one.start, other.start);
}

export function isSpaced(previous: Run, next: Run): boolean {
  const gap = (next.start - previous.end) / Math.max(previous.size, next.size);
  return gap > WORD_GAP || (Boolean(next.letters[0]?.followsSpace) && Math.abs(gap) > LEAST_SPACE);
}

/** The longest run speaks for the line, which may begin with a raised note number. */
function extentOf(runs: readonly Run[]): Extent {
  const main = runs.reduce((a, b) => (b.end - b.start > a.end - a.start ? b : a));
  return {
    start: runs.reduce((least, { start }) => Math.min(least, start), Infinity),
    end: runs.reduce((most, { end }) => Math.max(most, end), -Infinity),
    baseline: main.baseline,
    size: main.size,
  };
}

function angleOf(direction: Point): number {
  const degrees = (Math.atan2(direction[1], direction[0]) * 180) / Math.PI;
  const square = Math.round(degrees / 90) * 90;
  return (
    ((Math.abs(degrees - square) <= MOST_SKEW_DEGREES ? square : Math.round(degrees)) + 360) % 360
  );
}

export function directionOf(angle: number): Point {
  return [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
}

function runOf(letter: SeenLetter, angle: number): Run {
  const direction = directionOf(angle);
  const start = along(letter.origin, direction);
  const end = start + letter.width + letter.tracking;
  const size = Math.max(letter.size, Number.EPSILON);
  return { letters: [letter], start, end, baseline: across(letter.origin, direction), size };
}

function isAccent({ width, size, text }: SeenLetter): boolean {
  return width < size / 20 && COMBINING.test(text);
}

function isNear(last: Run, next: Run): boolean {
  return (
    Math.abs(next.baseline - last.baseline) < last.size && overlap(last, next) > -last.size / 10
  );
}

function continues(line: Line, last: Run, next: Run): boolean {
  const [smaller, larger] = [Math.min(last.size, next.size), Math.max(last.size, next.size)];
  if (Math.abs(next.baseline - last.baseline) > Math.min(larger * NEXT_LINE, smaller)) return false;
  if (next.start >= last.end - larger * MOST_STEP_BACK) return true;
  // To go back over the line is to add something else to it. Arabic may be drawn leftwards.
  const isLevel = Math.abs(next.baseline - last.baseline) < smaller / 2;
  return isLevel && next.end <= line.start + larger * LEAST_RAISE;
}

function touches(last: Run, next: Run): boolean {
  const [before, after] = [last.letters.at(-1), next.letters[0]];
  if (!before || !after) return false;
  if (before.text !== after.text && (LEADER.test(before.text) || LEADER.test(after.text)))
    return false;
  return (
    before.visibility === after.visibility &&
    next.start >=
      Math.max(last.start - last.size * LEAST_RAISE, last.end - last.size * MOST_KERNING) &&
    Math.abs(next.baseline - last.baseline) < last.size * LEAST_RAISE &&
    !isSpaced(last, next)
  );
}
