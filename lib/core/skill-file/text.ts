import type { TextEdit, TextRange } from "./types";

/** Applies edits that do not overlap. Every range refers to the original text. */
export function applyEdits(source: string, edits: readonly TextEdit[]): string {
  let result = "";
  let copiedTo = 0;
  for (const edit of edits.toSorted((a, b) => a.from - b.from || a.to - b.to)) {
    if (edit.from < copiedTo) throw new RangeError("Edits must not overlap.");
    result += source.slice(copiedTo, edit.from) + edit.insert;
    copiedTo = edit.to;
  }
  return result + source.slice(copiedTo);
}

/** The 1-based line and column of an offset. Columns count code points. */
export function positionAt(source: string, offset: number): { line: number; column: number } {
  const start = lineStart(source, offset);
  let line = 1;
  for (let at = 0; at < start; at = source.indexOf("\n", at) + 1) line += 1;
  const from = Math.max(start, contentStart(source));
  return { line, column: codePointLength(source.slice(from, offset)) + 1 };
}

export function codePointLength(text: string): number {
  return text.replace(/[\ud800-\udbff][\udc00-\udfff]/g, "_").length;
}

/** The offset after a leading byte-order mark, if there is one. */
export function contentStart(source: string): number {
  return source.startsWith("\ufeff") ? 1 : 0;
}

export function lineStart(source: string, offset: number): number {
  return offset <= 0 ? 0 : source.lastIndexOf("\n", offset - 1) + 1;
}

/** Where the line holding `offset` ends, before its LF or CRLF. */
export function lineEnd(source: string, offset: number): number {
  const newline = source.indexOf("\n", offset);
  if (newline === -1) return source.length;
  return newline > offset && source[newline - 1] === "\r" ? newline - 1 : newline;
}

/** The line break that new lines should use: the one that ends the first line. */
export function lineBreakOf(source: string): string {
  return source[source.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
}

export interface Line extends TextRange {
  /** Without the line break. */
  text: string;
  /** Where the following line starts. */
  next: number;
}

export function* linesOf(source: string, from = 0, to = source.length): Generator<Line> {
  for (let start = from; start < to;) {
    const end = lineEnd(source, start);
    const next = end === source.length ? end : source.indexOf("\n", end) + 1;
    yield { from: start, to: end, next, text: source.slice(start, end) };
    start = next;
  }
}

export function formatCount(count: number): string {
  return count.toLocaleString("en-US");
}

/** The author's own words in quotation marks, short and printable enough for a message. */
export function quoted(text: string): string {
  const characters = [...text.slice(0, 200).replace(/[\p{Cc}\p{Cs}\p{Cf}]/gu, " ")];
  const ellipsis = characters.length > 60 ? "…" : "";
  return `“${characters.slice(0, 60).join("")}${ellipsis}”`;
}
