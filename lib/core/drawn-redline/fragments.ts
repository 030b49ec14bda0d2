import type { TextChange } from "@/lib/core/skill-file";

const DIVIDER = /^[\s|:]*-[\s|:-]*$/;

/**
 * Some lines from the middle of a document, in two versions, made to read alone as they did there.
 * A nested item would be taken for code, and a row for a paragraph.
 */
export function standingAlone({ before, after }: TextChange): TextChange {
  const lines = `${before}\n${after}`.split("\n").filter((line) => line.trim() !== "");
  const indent = lines.reduce((least, line) => Math.min(least, line.search(/\S/)), Infinity);
  const alone = (text: string): string =>
    withHead(text.replace(/^[ \t]+/gm, (space) => space.slice(indent)));
  return { before: alone(before), after: alone(after) };
}

function withHead(text: string): string {
  const [first = "", second = ""] = text.split("\n", 2);
  if (!first.startsWith("|") || DIVIDER.test(first) || DIVIDER.test(second)) return text;
  // Cells beyond the head's are kept, so one will do.
  return `| |\n|-|\n${text}`;
}
