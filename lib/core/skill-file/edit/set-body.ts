import { lineBreakOf } from "../text";
import { parseForEditing } from "./rewrite";

/** Replaces the instructions, which then read back as exactly `body`. */
export function setBody(source: string, body: string): string {
  const skill = parseForEditing(source);
  if (body === skill.body) return source;

  const lineBreak = lineBreakOf(source);
  let head = source.slice(0, skill.bodyRange.from);
  if (!head.endsWith("\n")) head += lineBreak;
  // Without the conventional blank line, a body's own first blank line would be taken for it.
  const wantsBlankLine = skill.body === "" || /^\r?\n/.test(body);
  if (wantsBlankLine && !/\n\r?\n$/.test(head.slice(-3))) head += lineBreak;
  return head + body;
}
