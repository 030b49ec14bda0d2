import { argumentSlots, loneDigitAt } from "../body/argument-slots";
import { outlineOf } from "../body/outline";
import { type ParsedSkill, parseSkill } from "../parse-skill";
import { applyEdits, lineBreakOf } from "../text";
import { AMOUNTS_KEY } from "./format";

/* Claude Code takes the $1 of "$1,000" for an argument, unless a backslash comes before it. */

/** A dollar sign before a digit, unless it is in code, where other tools would keep the backslash. */
const CODE_OR_AMOUNT = /`[^`]*`|(?<!\\)\$(?=\d)/g;
const ESCAPED = /\\(?=\$\d)/g;
const RECORD_COMMENT = new RegExp(`^# ${AMOUNTS_KEY}: .*\\r?\\n`, "m");

interface EscapedAmounts {
  body: string;
  /** For an import: "all", or "all but 2 5" where the second and fifth escapes were the author's own. */
  record: string;
}

/** Null when the instructions have no amount to escape. */
export function escapeAmounts(skill: ParsedSkill): EscapedAmounts | null {
  const { body, fields } = skill;
  const { digits } = argumentSlots(skill);
  const mayBeArgument = (at: number): boolean => {
    const digit = loneDigitAt(body, at);
    return digit !== null && (digits.has(digit) || fields.argumentHint !== "");
  };
  const added = outlineOf(body, { from: 0, to: body.length })
    .prose.flatMap(({ text, from }) =>
      [...text.matchAll(CODE_OR_AMOUNT)].flatMap((match) =>
        match[0] === "$" ? from + match.index : [],
      ),
    )
    .filter((at) => !mayBeArgument(at));
  if (added.length === 0) return null;

  const existing = new Set(Array.from(body.matchAll(ESCAPED), ({ index }) => index));
  const all = [...added, ...existing].sort((a, b) => a - b);
  const edits = added.map((at) => ({ from: at, to: at, insert: "\\" }));
  const own = all.flatMap((at, index) => (existing.has(at) ? index + 1 : []));
  return {
    body: applyEdits(body, edits),
    record: own.length > 0 ? `all but ${own.join(" ")}` : "all",
  };
}

export function unescapeAmounts({ body, record }: EscapedAmounts): string {
  const own = new Set(record.match(/\d+/g)?.map(Number));
  let count = 0;
  return body.replace(ESCAPED, (backslash) => (own.has(++count) ? backslash : ""));
}

/** For a skill that goes to Claude Code with its own settings. A comment after them is the record. */
export function withAmountsEscaped(source: string): string {
  const skill = parseSkill(source);
  const escaped = escapeAmounts(skill);
  if (!escaped || !skill.frontmatterRange) return source;
  const { to } = skill.frontmatterRange;
  return applyEdits(source, [
    { from: to, to, insert: `# ${AMOUNTS_KEY}: ${escaped.record}${lineBreakOf(source)}` },
    { ...skill.bodyRange, insert: escaped.body },
  ]);
}

/** The reverse, or null for a skill with no such comment. */
export function withAmountsRestored(skill: ParsedSkill): string | null {
  const { source, body, bodyRange, frontmatterRange } = skill;
  const comment = RECORD_COMMENT.exec(source.slice(0, frontmatterRange?.to ?? 0));
  if (!comment) return null;
  return applyEdits(source, [
    { from: comment.index, to: comment.index + comment[0].length, insert: "" },
    { ...bodyRange, insert: unescapeAmounts({ body, record: comment[0] }) },
  ]);
}
