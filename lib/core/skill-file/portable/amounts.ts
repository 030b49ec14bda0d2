import { argumentSlots, loneDigitAt } from "../body/argument-slots";
import { outlineOf } from "../body/outline";
import type { ParsedSkill } from "../parse-skill";
import { applyEdits } from "../text";

/* Claude Code takes the $1 of "$1,000" for an argument, unless a backslash comes before it. */

/** A dollar sign before a digit, unless it is in code, where other tools would keep the backslash. */
const CODE_OR_AMOUNT = /`[^`]*`|(?<!\\)\$(?=\d)/g;
const ESCAPED = /\\(?=\$\d)/g;

export interface EscapedAmounts {
  body: string;
  /** Which of the body's escapes, counted from 1, were the author's own. */
  own: number[];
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
  return {
    body: applyEdits(body, edits),
    own: all.flatMap((at, index) => (existing.has(at) ? index + 1 : [])),
  };
}

export function unescapeAmounts({ body, own }: EscapedAmounts): string {
  const kept = new Set(own);
  let count = 0;
  return body.replace(ESCAPED, (backslash) => (kept.has(++count) ? backslash : ""));
}
