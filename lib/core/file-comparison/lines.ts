import { asItNowReads } from "@/lib/core/citations/readings";
import { spanOf } from "@/lib/core/confidentiality/text";
import type { Span } from "@/lib/core/confidentiality/types";
import { clauseLabelOf } from "@/lib/core/markdown/clause-label";

// A document’s text and a skill’s markdown both have a line for each paragraph, item or table row.

export interface Line extends Span {
  /** Null outside a table. */
  cells: Span[] | null;
}

/** What the readers add, and a table’s rule or a fence in markdown. */
const NOT_CONTENT = /^(?:\[(?:Page \d|Sheet |Header\]|Footer\]|Comment \d)|[\s|:`~=-]*$)/;
const MARKS =
  /\[(?:merged with \w+|spans \d+ columns|\d+ empty cells|\/?(?:hidden|table|text box)|\^\w+)\]|\]\(\S*\)|https?:\/\/\S+|\{\{.*?\}\}|[*_`\u200b\u00a0]|\\(?!\|)/g;
const MARKER = /^\s*(?:#{1,6}\s|>\s)?\s*(?:(?:[-+•◦▪☐☒]|\d{1,3}[.)])\s+)*/;
const CELL = /(?<=\|)(?:\\\||[^|])*(?=\|)/g;

/** The same length as the text, with spaces in place of its marks. */
export function withoutMarks(text: string): string {
  return asItNowReads(text).replace(MARKS, (mark) => " ".repeat(mark.length));
}

/** A paragraph that a PDF or an editor has wrapped is one line. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const match of text.matchAll(/^.*\S.*$/gm)) {
    const [written] = match;
    const { from, to } = spanOf(match);
    if (NOT_CONTENT.test(written)) continue;
    const last = lines.at(-1);
    if (/^\s*(?:\[hidden\])?\|/.test(written)) {
      const cells = [...written.matchAll(CELL)].map(({ 0: cell, index }) => {
        return { from: from + index, to: from + index + cell.length };
      });
      lines.push({ from, to, cells });
    } else if (last && !last.cells && continues(text.slice(last.from, from), written)) last.to = to;
    else lines.push({ from, to, cells: null });
  }
  return lines;
}

/** How much of a line is its bullet, its heading marks or its clause number. */
export function markerLength(line: string): number {
  const marker = MARKER.exec(line)?.[0].length ?? 0;
  return marker + (clauseLabelOf(line.slice(marker))?.length ?? 0);
}

function continues(earlier: string, line: string): boolean {
  const isOpen = /[^.:;!?\s] *\r?\n$/.test(earlier) && !earlier.startsWith("#");
  const isFull = earlier.length - earlier.lastIndexOf("\n", earlier.length - 2) > 60;
  return isOpen && markerLength(line.trim()) === 0 && (isFull || /^\s*\p{Ll}/u.test(line));
}
