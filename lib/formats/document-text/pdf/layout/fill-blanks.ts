import { type Box, indexed } from "../drawing/geometry";
import { type Line, lineOf, overlap, type Run, textOf } from "./lines";

/** Lines that were drawn one under another, as those of a column or a table's cell are. */
interface Flow {
  /** Whether sentences run on from line to line. */
  isProse: boolean;
  isWide: boolean;
  isOnBlanks: boolean;
  isFigures: boolean;
  /** The baseline of its first line. */
  top: number;
  lines: number;
}

interface Entry {
  line: Line;
  /** Its place in the order of drawing. */
  at: number;
  flow: Flow;
}

// All as shares of the type's size.
const SAME_LINE = 0.5;
const WORD_GAP = 0.6;
const MOST_COLLISION = 0.4;
const WIDEST_LEADING = 3;
const WIDE_LINE = 10;
const FARTHEST_VALUE = 20;

/** How many of the lines after a label are searched for one that passes under its value. */
const LINES_SEARCHED = 40;
/** The cells of a table's row are drawn within this many lines of each other. */
const LINES_IN_A_ROW = 10;
const WORD = /\p{L}{3}/u;
const BLANK = /^(?:_+|…+|\.{3,})$/;
const LABEL_END = /(?:[:：_…\p{Sc}]|\.{3})$/u;
const FIGURE = /^[\d\p{P}\p{S}]+$/u;
const MID_SENTENCE = /^[\p{Ll}\p{Lo}]/u;

/**
 * A form's values, and words that were added by an editor, are drawn after the rest of the page.
 * Each is put into the line where it stands. The next column or cell of a table is not.
 */
export function fillBlanks(lines: readonly Line[]): Line[] {
  const entries = flowsOf(lines).flatMap((members) => {
    const flow = describe(members);
    return members.map((line) => ({ line, flow }));
  });
  const index = indexed<Box & { entry: Entry }>([]);
  const kept: Entry[] = [];
  entries.forEach(({ line, flow }, at) => {
    const entry = { line, flow, at };
    const [host] = index
      .search(levelOf(line, line.size * SAME_LINE))
      .map((found) => found.entry)
      .filter(
        (other) => Math.abs(other.line.baseline - line.baseline) < other.line.size * SAME_LINE,
      )
      .sort((a, b) => overlap(b.line, line) - overlap(a.line, line));
    if (host && belongsIn(host, entry, lines)) host.line = merge(host.line, entry);
    else {
      kept.push(entry);
      index.insert({ ...levelOf(line), entry });
    }
  });
  return kept.map(({ line }) => line);
}

export function startsMidSentence({ runs }: Line): boolean {
  return MID_SENTENCE.test(runs[0]?.letters[0]?.text ?? "");
}

export function isWide({ start, end, size }: Line): boolean {
  return end - start >= size * WIDE_LINE;
}

/** Lines are indexed by their angle and their height. */
function levelOf({ angle, baseline }: Line, reach = 0): Box {
  return { minX: angle, maxX: angle, minY: baseline - reach, maxY: baseline + reach };
}

function flowsOf(lines: readonly Line[]): Line[][] {
  const flows: Line[][] = [];
  for (const line of lines) {
    const flow = flows.at(-1);
    const last = flow?.at(-1);
    const drop = last?.angle === line.angle ? (last.baseline - line.baseline) / line.size : 0;
    const isUnder =
      last && drop > 0 && drop < WIDEST_LEADING && overlap(last, line) > -line.size * 3;
    if (isUnder) flow?.push(line);
    else flows.push([line]);
  }
  return flows;
}

function describe(lines: readonly Line[]): Flow {
  const wide = lines.filter(isWide);
  const runs = lines.flatMap((line) => line.runs);
  return {
    isProse: wide.filter(startsMidSentence).length >= 2,
    isWide: wide.length >= 4,
    isOnBlanks: runs.every(({ letters }) => letters[0]?.isOnBlank),
    isFigures: lines.length >= 3 && runs.every((run) => FIGURE.test(textOf(run))),
    top: lines[0]?.baseline ?? 0,
    lines: lines.length,
  };
}

function belongsIn(host: Entry, entry: Entry, drawn: readonly Line[]): boolean {
  const { line, flow, at } = entry;
  const isCell = couldBeNextCell(host, entry);
  const gap = -overlap(host.line, line) / Math.min(host.line.size, line.size);
  if (gap < WORD_GAP && !isCell) return !collides(host.line, line);
  if (line.runs[0]?.letters[0]?.source === "field") return gap < FARTHEST_VALUE;
  if (flow.isProse || flow.isWide) return false;

  const isAfter = line.start > host.line.start;
  const label = host.line.runs.slice(-1).map(textOf).join("");
  if (isAfter && !host.flow.isProse && flow.isFigures) return true;
  if (gap > FARTHEST_VALUE) return false;
  if (isCell && flow.top > host.flow.top + line.size * SAME_LINE) return false;
  if (flow.isOnBlanks || (isAfter && LABEL_END.test(label))) return true;
  // The page had gone on below this spot, which it would not have done before a cell or a column.
  return drawn
    .slice(host.at + 1, Math.min(at, host.at + LINES_SEARCHED))
    .some((other) => isJustUnder(other, line));
}

/** Cells of several lines can nearly touch, and their lines must not be shuffled together. */
function couldBeNextCell(host: Entry, { line, flow, at }: Entry): boolean {
  const hasWords = ({ runs }: Line): boolean => runs.some((run) => WORD.test(textOf(run)));
  return (
    line.start > host.line.end &&
    at - host.at <= LINES_IN_A_ROW &&
    Math.max(flow.lines, host.flow.lines) > 1 &&
    hasWords(line) &&
    hasWords(host.line)
  );
}

function isJustUnder(other: Line, line: Line): boolean {
  const drop = (line.baseline - other.baseline) / line.size;
  return (
    other.angle === line.angle && drop > SAME_LINE && drop < WIDE_LINE && overlap(other, line) > 0
  );
}

function collides(host: Line, line: Line): boolean {
  const solid = (run: Run): boolean => !isBlank(run) && run.letters[0]?.visibility !== "redacted";
  const theirs = host.runs.filter((run) => overlap(run, line) > 0 && solid(run));
  return line.runs.some(
    (run) => solid(run) && theirs.some((other) => overlap(run, other) > run.size * MOST_COLLISION),
  );
}

function isBlank(run: Run): boolean {
  return BLANK.test(textOf(run));
}

/** A blank that has been filled in is left out. */
function merge(host: Line, { line, flow }: Entry): Line {
  const isFilled = (run: Run, by: Line): boolean =>
    overlap(run, by) > 0 &&
    isBlank(run) &&
    by.runs.some((other) => overlap(run, other) > 0 && !isBlank(other));
  const isFilledIn = !flow.isFigures || overlap(host, line) > 0;
  const added = line.runs
    .filter((run) => !isFilled(run, host))
    .map((run) => ({ ...run, isFilledIn }));
  const merged = lineOf([...host.runs.filter((run) => !isFilled(run, line)), ...added], host.angle);
  return { ...merged, baseline: host.baseline };
}
