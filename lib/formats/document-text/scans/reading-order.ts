import type { Word } from "./engine";
import { type Box, boxAround, centreY, heightOf, median, widthOf } from "./raster";

// The engine's own order takes hanging clause numbers and a table's cells for columns, and so parts
// each from its line. Here only running text on both sides of a gutter makes columns.

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
/** A wider gap, in letters, may be a gutter or hold a black box. */
const WIDEST_SPACE = 2;
/** In letters. No space is as narrow. */
const WIDEST_GAP_IN_WORD = 0.2;
const PROSE = { lines: 4, words: 4, shareOfWidth: 0.25 };

/** Words that follow each other closely on one line. */
interface Phrase extends Box {
  words: Word[];
}

/** A line of text for each line on the page, with an empty one between paragraphs. */
export function writeInOrder(lines: readonly Word[][], letterSize: number): string {
  const words = lines.flat();
  const isRightToLeft =
    words.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > words.length / 2;
  const phrases = lines
    .map((line) => (isRightToLeft ? line.map(mirrored) : line))
    .flatMap((line) => phrasesOf(line, letterSize))
    .sort((a, b) => centreY(a) - centreY(b));
  return columnsOf(phrases, letterSize)
    .filter((column) => column.length > 0)
    .map((column) => writeColumn(column, letterSize))
    .join("\n\n");
}

function mirrored(word: Word): Word {
  return { ...word, left: -word.right, right: -word.left };
}

function phrasesOf(line: readonly Word[], letterSize: number): Phrase[] {
  const groups: Word[][] = [];
  for (const word of line) {
    const gap = word.left - (groups.at(-1)?.at(-1)?.right ?? -Infinity);
    if (gap < WIDEST_SPACE * letterSize) groups.at(-1)?.push(word);
    else groups.push([word]);
  }
  return groups.map((words) => {
    // The engine sometimes stretches one word's box over the next line.
    const top = median(words.map((word) => word.top)) as number;
    const bottom = median(words.map((word) => word.bottom)) as number;
    return { ...boxAround(words), top, bottom, words };
  });
}

/** Splits phrases, which run from top to bottom, into the parts that are read one after another. */
function columnsOf(phrases: Phrase[], letterSize: number): Phrase[][] {
  let best: { parts: Phrase[][]; size: number } | undefined;
  const gutters = new Set(
    phrases.map(({ left }) => Math.floor(left / letterSize - 0.5) * letterSize),
  );
  for (const gutter of gutters) {
    for (const [from, to] of stretchesClearOf(phrases, gutter)) {
      if (to - from <= (best?.size ?? 0)) continue;
      const stretch = phrases.slice(from, to);
      const sides = [
        stretch.filter(({ right }) => right <= gutter),
        stretch.filter(({ left }) => left >= gutter),
      ];
      if (!sides.every((side) => isProse(side, widthOf(boxAround(stretch))))) continue;
      best = { parts: [phrases.slice(0, from), ...sides, phrases.slice(to)], size: to - from };
    }
  }
  return best ? best.parts.flatMap((part) => columnsOf(part, letterSize)) : [phrases];
}

function* stretchesClearOf(phrases: readonly Phrase[], x: number): Generator<[number, number]> {
  let from = 0;
  for (const [at, { left, right }] of phrases.entries()) {
    if (left >= x || right <= x) continue;
    yield [from, at > from && isHeadingOf(phrases, at) ? at - 1 : at];
    from = at + 1;
  }
  yield [from, phrases.length];
}

/** A short heading under two columns stands nearer to the wide line that it heads. */
function isHeadingOf(phrases: readonly Phrase[], wide: number): boolean {
  const [above, heading, below] = [phrases[wide - 2], phrases[wide - 1], phrases[wide]];
  if (!above || !heading || !below) return false;
  return below.top - heading.bottom < heading.top - above.bottom;
}

function isProse(side: readonly Phrase[], wholeWidth: number): boolean {
  const full = side.filter(
    (phrase) =>
      phrase.words.length >= PROSE.words && widthOf(phrase) >= PROSE.shareOfWidth * wholeWidth,
  );
  return full.length >= Math.max(PROSE.lines, rowsOf(side).length / 2);
}

function rowsOf(phrases: readonly Phrase[]): Phrase[][] {
  const rows: Phrase[][] = [];
  for (const phrase of phrases) {
    const row = rows.at(-1);
    if (row?.some((other) => areLevel(other, phrase))) row.push(phrase);
    else rows.push([phrase]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

function areLevel(a: Box, b: Box): boolean {
  const shared = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return shared >= Math.min(heightOf(a), heightOf(b)) / 2;
}

function writeColumn(phrases: readonly Phrase[], letterSize: number): string {
  const rows = rowsOf(phrases);
  const levels = rows.map((row) => median(row.map(centreY)) as number);
  const steps = levels.slice(1).map((level, at) => level - (levels[at] as number));
  // Taken from the closer lines, since a page of short paragraphs has more gaps than not.
  const usual = steps.toSorted((a, b) => a - b)[Math.floor(steps.length / 4)] ?? 0;
  return rows
    .map((row, at) => {
      const text = writeRow(row, letterSize);
      const startsParagraph = (steps[at - 1] ?? 0) > usual + 0.8 * letterSize;
      return startsParagraph ? `\n${text}` : text;
    })
    .join("\n");
}

/** Where the engine imagines a column, it can cut a word in two. */
function writeRow(row: readonly Phrase[], letterSize: number): string {
  return row
    .map(({ words, left }, at) => {
      const text = words.map((word) => word.text).join(" ");
      const before = row[at - 1];
      if (!before) return text;
      const touches = Math.abs(left - before.right) < WIDEST_GAP_IN_WORD * letterSize;
      const isOneWord =
        touches && /^\p{L}\p{Ll}$/u.test(`${before.words.at(-1)?.text.at(-1)}${text[0]}`);
      return isOneWord ? text : ` ${text}`;
    })
    .join("");
}
