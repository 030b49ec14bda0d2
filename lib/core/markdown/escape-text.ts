import type { Text } from "mdast";
import type { Options } from "remark-stringify";

type Handle = NonNullable<NonNullable<Options["handlers"]>["text"]>;

const PLACEHOLDER = /(\{\{[^{}]*\}\})/;

/** Each matches a character that would be read as markup where it stands. */
const INLINE_MARKUP = new RegExp(
  [
    /\\(?=\p{P}|\p{S}|$)/u,
    /(?<!\s)\*|\*(?!\s)/u,
    // Only an opening underscore matters, so snake_case and blanks such as ____ are left alone.
    /(?<![\p{L}\p{N}_])_(?=_{0,2}[\p{L}\p{N}].*_(?![\p{L}\p{N}]))/u,
    /(?<=\])\(/u,
    /<(?=[a-zA-Z/!?].*>)/u,
    /~(?=~)/u,
    /&(?=#?\w+;)/u,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "gu",
);
const LINE_START_MARKUP = /^(?=#{1,6}\s|>|[-=]+$|```|\[[^\]]+\]:)/;

/**
 * The library escapes whatever could be markup anywhere, which litters a contract's [brackets] and
 * under_scores. A typed "1." or "-" at the start of a line is left to become the list it imitates.
 */
export const escapeText: Handle = ({ value }: Text, _parent, state, { before }) => {
  let escaped = value
    .split(PLACEHOLDER)
    .map((part) => (PLACEHOLDER.test(part) ? part : part.replace(INLINE_MARKUP, "\\$&")))
    .join("");
  if (state.stack.includes("label")) escaped = escaped.replace(/[[\]]/g, "\\$&");
  if (state.stack.includes("tableCell")) return escaped.replaceAll("|", "\\|");
  return before.endsWith("\n") ? escaped.replace(LINE_START_MARKUP, "\\") : escaped;
};
