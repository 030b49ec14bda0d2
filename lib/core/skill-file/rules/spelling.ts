import { parser } from "@lezer/markdown";
import { applyEdits, linesOf } from "../text";
import type { TextRange } from "../types";

// How a rule's plain text is spelt in markdown, and read back.

/** What keeps a text's later lines inside its bullet. */
const INDENT = "  ";

/** Pairing emphasis takes time in the square of the marks, so a line with more has none. */
const MOST_MARKS_IN_A_LINE = 100;

const ESCAPE = /\\[!-/:-@[-`{-~]/g;
const INLINE_MARKUP = /\\(?=[!-/:-@[-`{-~]|$)|(?<=\])\(|<(?=[a-z/!?])|~(?=~)|&(?=#?\w+;)|`/gi;
const BLOCK_MARKUP = /^\s*(?=#|>|[-=]+$|\[[^\]]+\]:)/;
const LIST_MARKER = /^\s*(?:[-*+]|\d{1,9}[.)])\s/;

const emphasisParser = parser.configure({
  remove: [
    ...["LinkReference", "IndentedCode", "FencedCode", "Blockquote", "HorizontalRule"],
    ...["BulletList", "OrderedList", "ATXHeading", "HTMLBlock", "SetextHeading"],
    ...["Entity", "InlineCode", "HTMLTag", "HardBreak", "Link", "Image", "LinkEnd"],
  ],
});

/** A text as it reads back: markdown keeps no white space at its ends, or at the end of a line. */
export function tidyText(text: string): string {
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/);
  return lines
    .map((line) => line.trimEnd())
    .join("\n")
    .trim();
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** One line, with a backslash before only what would be taken for markup. */
export function spellLine(line: string): string {
  const escaped = line.replace(INLINE_MARKUP, "\\$&");
  const withoutStars = escaped.replaceAll("*", "\\*");
  // Two stars could open a label.
  const spellings = line.includes("**") ? [withoutStars] : [escaped, withoutStars];
  return (
    spellings.find((spelt) => emphasisIn(spelt).length === 0) ?? withoutStars.replaceAll("_", "\\_")
  );
}

/** What follows a bullet's label, with the space or line break that parts the two. */
export function spellText(text: string): string {
  const lines = tidyText(text).split("\n");
  const spelt = lines.map((line, at) => {
    if (line === "") return "";
    const next = lines[at + 1];
    const hardBreak = next && !LIST_MARKER.test(next) ? "  " : "";
    return INDENT + spellLine(line).replace(BLOCK_MARKUP, "$&\\") + hardBreak;
  });
  const opensWithList = lines.length > 1 && LIST_MARKER.test(text);
  const joined = spelt.join("\n");
  return opensWithList ? `\n${joined}` : joined.slice(1);
}

export function readText(spelt: string): string {
  // Every rule is read at each keystroke in the grid, and most texts have no markup.
  if (!/[\\*_\r\n\u2028\u2029]/.test(spelt)) return spelt.trim();
  const removals = markupIn(spelt).map((range) => ({ ...range, insert: "" }));
  return tidyText(applyEdits(spelt, removals));
}

/** The stretches that are not part of the text, in order. */
export function markupIn(spelt: string): TextRange[] {
  const ranges: TextRange[] = [];
  const start = spelt.length - spelt.trimStart().length;
  ranges.push({ from: 0, to: start });
  for (const { text, from } of linesOf(spelt, start)) {
    const end = text.trimEnd().length;
    const indent = Math.min(/^(?: {1,2}|\t)?/.exec(text)?.[0].length ?? 0, end);
    const escapes = Array.from(text.matchAll(ESCAPE), ({ index }) => ({
      from: index,
      to: index + 1,
    }));
    const inLine = [
      { from: 0, to: indent },
      ...escapes,
      ...emphasisIn(text),
      { from: end, to: text.length },
    ];
    for (const range of inLine) ranges.push({ from: from + range.from, to: from + range.to });
  }
  return ranges.filter(({ from, to }) => to > from).sort((a, b) => a.from - b.from);
}

function emphasisIn(line: string): TextRange[] {
  const marks = line.match(/[*_]+/g)?.length ?? 0;
  if (marks < 2 || marks > MOST_MARKS_IN_A_LINE) return [];
  const ranges: TextRange[] = [];
  emphasisParser.parse(line).iterate({
    enter({ name, from, to }) {
      if (name === "EmphasisMark") ranges.push({ from, to });
    },
  });
  return ranges;
}
