import type { Span } from "./types";

/** Scripts without spaces, in which each character counts as a word. */
export const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー`;

const PIECE = new RegExp(
  [
    `[${UNSPACED}]`,
    String.raw`\p{Lu}?[\p{Ll}\p{M}\u00ad]{1,60}`,
    String.raw`(?:\p{Lu}\p{M}?(?![\p{Ll}\p{M}])){1,60}`,
    String.raw`(?:(?![${UNSPACED}])[\p{Lo}\p{M}]){1,60}`,
    String.raw`\p{N}{1,60}`,
  ].join("|"),
  "gu",
);

const PLAIN_LETTERS: Record<string, string> = { ß: "ss", ø: "o", ł: "l", æ: "ae", đ: "d", ı: "i" };

export interface Piece extends Span {
  key: string;
}

/** Letters and digits alone, without case or accents, so that spellings of one thing are equal. */
export function fold(text: string): string {
  if (/^[A-Za-z0-9]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "")
    .replace(/[ßøłæđı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** Words, cut again wherever a file name might join two: `ExampleNDA_v2` has four pieces. */
export function piecesOf(text: string): Piece[] {
  const pieces: Piece[] = [];
  for (const { 0: piece, index: from } of text.matchAll(PIECE)) {
    const key = fold(piece);
    if (key) pieces.push({ from, to: from + piece.length, key });
  }
  return pieces;
}

/** The text just before an offset: enough for a cue, and short enough to match against its end. */
export function before(text: string, offset: number, length = 40): string {
  return text.slice(Math.max(offset - length, 0), offset);
}

export function after(text: string, offset: number, length = 40): string {
  return text.slice(offset, offset + length);
}

export function spanOf(match: RegExpExecArray): Span {
  return { from: match.index, to: match.index + match[0].length };
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Regular expression source for any one of the words. */
export function anyOf(words: Iterable<string>): string {
  return `(?:${[...words].sort((a, b) => b.length - a.length).join("|")})`;
}
