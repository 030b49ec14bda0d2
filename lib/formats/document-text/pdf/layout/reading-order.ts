import { across } from "../drawing/drawing";
import { cornersOf } from "../drawing/geometry";
import { directionOf, type Line, overlap } from "./lines";

/** A page with more lines is a map or a spreadsheet, and keeps the order of drawing. */
const MOST_LINES = 1500;
/** As a share of the page's height. */
const MARGIN = 0.1;
// As shares of the type's size.
const NEXT_LINE = 0.5;
const MARGIN_GAP = 2;
const WATERMARK_SIZE = 2.5;
const CAPITAL_HEIGHT = 0.6;

/**
 * Most programs draw a page in the order of writing, a column or a cell at a time, and nothing
 * tells that order better. So a line moves only if it would be read after one that is under it.
 */
export function inReadingOrder(lines: readonly Line[], page: readonly number[]): readonly Line[] {
  const typical = typicalLine(lines);
  if (!typical || lines.length > MOST_LINES) return lines;
  const watermarks = lines.filter((line) => isWatermark(line, typical, lines));
  const upright = lines.filter(
    (line) => line.angle === typical.angle && !watermarks.includes(line),
  );
  const heights = cornersOf(page).map((corner) => across(corner, directionOf(typical.angle)));
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
  const margin = (top - bottom) * MARGIN;
  const header = inMargin(upright, ({ baseline }) => top - baseline, margin);
  const footer = inMargin(upright, ({ baseline }) => baseline - bottom, margin);

  const setAside = new Set([...header, ...footer, ...watermarks]);
  const body = lines.filter((line) => !setAside.has(line));
  return [header, body, footer].flatMap(topDown).concat(watermarks);
}

function typicalLine(lines: readonly Line[]): Line | undefined {
  const longestFirst = lines.toSorted((a, b) => b.runs.length - a.runs.length);
  const longer = longestFirst.slice(0, Math.ceil(lines.length / 2));
  return longer.sort((a, b) => a.angle - b.angle || a.size - b.size)[Math.floor(longer.length / 2)];
}

/** Large words across the others, which would otherwise land in the middle of a sentence. */
function isWatermark(line: Line, typical: Line, lines: readonly Line[]): boolean {
  if (line.size < typical.size * WATERMARK_SIZE) return false;
  if (line.angle !== typical.angle) return true;
  return lines.some((other) => {
    const height = (other.baseline - line.baseline) / line.size;
    return (
      other.size < line.size && height > 0 && height < CAPITAL_HEIGHT && overlap(other, line) > 0
    );
  });
}

/** The lines near one edge that a clear gap parts from the rest, in the order of drawing. */
function inMargin(lines: readonly Line[], depthOf: (line: Line) => number, margin: number): Line[] {
  const inwards = lines.toSorted((a, b) => depthOf(a) - depthOf(b));
  const innermost = inwards.findLast((line, at) => {
    const next = inwards[at + 1];
    return depthOf(line) < margin && next && depthOf(next) - depthOf(line) > next.size * MARGIN_GAP;
  });
  return innermost ? lines.filter((line) => depthOf(line) <= depthOf(innermost)) : [];
}

/** Each line follows the one that was drawn before it, unless it must go higher or lower. */
function topDown(lines: readonly Line[]): Line[] {
  const ordered: Line[] = [];
  let at = 0;
  for (const line of lines) {
    const lastOver = ordered.findLastIndex(
      (other) => isAbove(other, line) && overlap(other, line) > 0,
    );
    at = Math.max(at, lastOver + 1);
    while (isAbove(ordered[at], line)) at++;
    const firstUnder = ordered.findIndex(
      (other) => isAbove(line, other) && overlap(other, line) > 0,
    );
    if (firstUnder >= 0 && firstUnder < at) {
      at = ordered.every((other) => isAbove(line, other)) ? 0 : firstUnder;
    }
    ordered.splice(at++, 0, line);
  }
  return ordered;
}

function isAbove(one: Line | undefined, other: Line | undefined): boolean {
  if (!one || one.angle !== other?.angle) return false;
  return one.baseline - other.baseline > Math.min(one.size, other.size) * NEXT_LINE;
}
