import { type Line, linesOf } from "../text";
import type { TextRange } from "../types";

const CODE_FENCE = /^[ \t]*(`{3,}|~{3,})(.*)$/s;
const HEADING = /^ {0,3}(#{1,6})[ \t]+(\S.*)$/s;

export interface Heading extends TextRange {
  level: number;
  title: string;
  /** Where the section ends, its subsections included. */
  sectionEnd: number;
}

/** As much of the markdown's structure as the linter needs, found in one pass. */
export interface Outline {
  headings: Heading[];
  /** The lines outside fenced code. */
  prose: Line[];
  /** The line that opens each block of fenced code. */
  codeFences: Line[];
  /** Where a new last section goes: the end, or before a block of code that is never closed. */
  end: number;
}

export function outlineOf(source: string, body: TextRange): Outline {
  const prose: Line[] = [];
  const codeFences: Line[] = [];
  let open: { marker: string; from: number } | undefined;
  for (const line of linesOf(source, body.from, body.to)) {
    const [, marker, info = ""] = CODE_FENCE.exec(line.text) ?? [];
    if (open) {
      if (marker?.startsWith(open.marker) && info.trim() === "") open = undefined;
    } else if (marker && !info.includes("`")) {
      open = { marker, from: line.from };
      codeFences.push(line);
    } else prose.push(line);
  }
  return { headings: headingsIn(prose, body.to), prose, codeFences, end: open?.from ?? body.to };
}

function headingsIn(prose: Line[], end: number): Heading[] {
  const headings: Heading[] = [];
  const enclosing: Heading[] = [];
  for (const { text, from, to } of prose) {
    const [, hashes, title] = HEADING.exec(text) ?? [];
    if (!hashes || !title) continue;
    const heading = { from, to, level: hashes.length, title: title.trim(), sectionEnd: end };
    const firstClosed = enclosing.findIndex(({ level }) => level >= heading.level);
    if (firstClosed !== -1)
      for (const closed of enclosing.splice(firstClosed)) closed.sectionEnd = from;
    enclosing.push(heading);
    headings.push(heading);
  }
  return headings;
}
