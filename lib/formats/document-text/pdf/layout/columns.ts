import { isWide, startsMidSentence } from "./fill-blanks";
import { type Line, lineOf } from "./lines";

interface Gutter {
  start: number;
  end: number;
}

/** As a share of the type's size. */
const NARROWEST_GUTTER = 0.9;
const FEWEST_LINES = 4;
const NO_GUTTER: Gutter = { start: Infinity, end: Infinity };

/**
 * Some programs draw two columns a line at a time, straight across the page. They are parted only
 * where sentences run on down both sides, since the rows of a table must stay whole.
 */
export function partColumns(lines: readonly Line[]): Line[] {
  const parted: Line[] = [];
  for (let first = 0; first < lines.length;) {
    const { gutter, rows } = longestGutter(lines, first);
    const left = sideOf(rows, (start) => start < gutter.start);
    const right = sideOf(rows, (start) => start >= gutter.start);
    const isTwoColumns = isProse(left) && isProse(right);
    for (const line of isTwoColumns ? [...left, ...partColumns(right)] : rows) parted.push(line);
    first += rows.length;
  }
  return parted;
}

/** The first wide gap after a wide stretch of this line, and the lines that leave it open. */
function longestGutter(lines: readonly Line[], first: number): { gutter: Gutter; rows: Line[] } {
  const rows = lines.slice(first, first + 1);
  const [top] = rows;
  let gutter = top && gapsIn(top).find((gap) => isWide({ ...top, end: gap.start }));
  if (!gutter || gutter.end === Infinity) return { gutter: NO_GUTTER, rows };
  for (let at = first + 1; at < lines.length; at++) {
    const line = lines[at];
    const narrowed: Gutter | undefined = line && narrow(gutter, line);
    if (!narrowed || !line || line.angle !== top?.angle) break;
    gutter = narrowed;
    rows.push(line);
  }
  return { gutter, rows };
}

function narrow(gutter: Gutter, line: Line): Gutter | undefined {
  return gapsIn(line)
    .map(({ start, end }) => ({
      start: Math.max(start, gutter.start),
      end: Math.min(end, gutter.end),
    }))
    .findLast(({ start, end }) => end - start >= line.size * NARROWEST_GUTTER);
}

/** With the margins on either side. */
function gapsIn({ runs, size }: Line): Gutter[] {
  const starts = [-Infinity, ...runs.map(({ end }) => end)];
  return starts
    .map((start, at) => ({ start, end: runs[at]?.start ?? Infinity }))
    .filter(({ start, end }) => end - start >= size * NARROWEST_GUTTER);
}

function sideOf(rows: readonly Line[], isOnSide: (start: number) => boolean): Line[] {
  return rows.flatMap(({ runs, angle }) => {
    const side = runs.filter(({ start }) => isOnSide(start));
    return side.length > 0 ? [lineOf(side, angle)] : [];
  });
}

function isProse(lines: readonly Line[]): boolean {
  const running = lines.filter((line) => isWide(line) && startsMidSentence(line));
  return lines.length >= FEWEST_LINES && running.length >= lines.length / 2;
}
