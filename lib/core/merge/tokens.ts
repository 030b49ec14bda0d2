import type { Effort } from "./effort";

const STEPS_PER_PASSAGE = 500;

const LINE = /[\r\n]*[^\r\n]+|[\r\n]+/g;

/** Chinese and Japanese have no spaces, so there each ideograph counts as a word. */
const LETTERS = String.raw`(?:(?!\p{Ideographic})[\p{L}\p{M}\p{N}_])+`;
const WORD = new RegExp(
  String.raw`[\r\n]+|[ \t]*(?:${LETTERS}(?:[-.,'’]${LETTERS})*|[^ \t\r\n])|[ \t]+`,
  "gu",
);

/** Each line with the breaks before it, so that blank lines never pair unrelated paragraphs. */
export function splitLines(text: string): string[] {
  return text.match(LINE) ?? [];
}

/** Words and marks, each with the spaces before it. "1,000" and "non-solicit" are one word. */
export function splitWords(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Whether there is effort left to go through these word by word. If so, splitting them is paid for. */
export function affordsWords(texts: string[], effort: Effort): boolean {
  return effort.spend(STEPS_PER_PASSAGE + texts.reduce((sum, text) => sum + text.length, 0));
}
