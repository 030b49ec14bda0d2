import { outlineOf } from "../body/outline";
import type { ParsedSkill } from "../parse-skill";
import type { Line } from "../text";

const HEADING = /^#{1,6}(?:\s|$)/;
const UNDERLINE = /^(?:=+|-+)$/;
/** A table row, an image or badge, an HTML tag alone, or bold text standing in for a heading. */
const NOT_PROSE = /^(?:\||\[?!\[|<[^<>]*>$|<h\d|\*\*[^*]+\*\*:?$|__[^_]+__:?$)/;
const LINE_MARKER = /^(?:>\s*)*(?:(?:[-*+•]|\d{1,3}[.)])\s+)?/;

/** The first paragraph of the instructions that says something, on one line. Else "". */
export function firstParagraph({ source, bodyRange }: ParsedSkill): string {
  let paragraph: string[] = [];
  let previous: Line | undefined;
  for (const line of withoutComments(outlineOf(source, bodyRange).prose)) {
    const text = line.text.trim();
    const isAdjacent = previous?.next === line.from;
    previous = line;

    if (isAdjacent && isUnderlinedHeading(paragraph, text)) paragraph = [];
    else if (paragraph.length > 0 && !(isAdjacent && isProse(text))) break;
    else if (isProse(text)) paragraph.push(text.replace(LINE_MARKER, ""));
  }
  return paragraph.join(" ").replace(/\s+/g, " ");
}

function isProse(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text) && !HEADING.test(text) && !NOT_PROSE.test(text);
}

/** Markdown says so of any text above a rule, but the author of a sentence meant only the rule. */
function isUnderlinedHeading(paragraph: string[], next: string): boolean {
  return UNDERLINE.test(next) && paragraph.length === 1 && !/[.!?。]$/.test(paragraph.join(""));
}

export function* withoutComments(lines: Iterable<Line>): Generator<Line> {
  let inComment = false;
  for (const line of lines) {
    inComment ||= line.text.trimStart().startsWith("<!--");
    if (!inComment) yield line;
    if (line.text.includes("-->")) inComment = false;
  }
}
