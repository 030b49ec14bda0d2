import { contentStart, type Line, linesOf } from "./text";
import type { TextRange } from "./types";

const FENCE = /^---[ \t]*$/;
const KEY_LINE = /^[\w"'-][\w"'.-]*:(?:\s|$)/;
const CONTINUATION_LINE = /^(?:[ \t]+\S|- )/;

/** The `---` lines around the frontmatter. There is no `closing` without an `opening`. */
export interface Fences {
  opening?: Line;
  closing?: Line;
}

export function isFence(line: string): boolean {
  return FENCE.test(line);
}

export function findFences(source: string): Fences {
  let opening: Line | undefined;
  for (const line of linesOf(source, contentStart(source))) {
    if (opening && isFence(line.text)) return { opening, closing: line };
    if (opening) continue;
    if (!isFence(line.text)) break;
    opening = line;
  }
  return { opening };
}

/** The instructions: everything after the closing fence and its conventional blank line. */
export function findBody(source: string, { closing }: Fences): TextRange {
  if (!closing) return { from: contentStart(source), to: source.length };
  const [firstLine] = linesOf(source, closing.next);
  return { from: firstLine?.text === "" ? firstLine.next : closing.next, to: source.length };
}

/** Where the lines from `from` stop looking like YAML, for when the closing fence is missing. */
export function guessFrontmatterEnd(source: string, from: number): number {
  let end = from;
  let afterBlank = false;
  for (const line of linesOf(source, from)) {
    if (line.text.trim() === "") {
      afterBlank = true;
      continue;
    }
    // After a blank line, # is a heading, - is a bullet and "Note:" is prose.
    if (afterBlank && /^[#A-Z-]/.test(line.text)) break;
    if (line.text.startsWith("#")) continue;
    if (!KEY_LINE.test(line.text) && !CONTINUATION_LINE.test(line.text)) break;
    end = line.next;
    afterBlank = false;
  }
  return end;
}
