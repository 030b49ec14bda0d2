import type { ParsedSkill } from "../parse-skill";
import { type Mend, replacing } from "./mend";

/** A CRLF file that is converted a second time ends its lines with CR CR LF. */
const CARRIAGE_RETURNS = /\r\r\n|\r\n?/g;

/** What TextEdit and Word write for a line break inside a paragraph. */
const SOFT_BREAKS = /[\v\u0085\u2028\u2029]/g;
const FENCE_THEN_SOFT_BREAK = /^---[\v\u0085\u2028\u2029]/;

export function* removeByteOrderMark({ source }: ParsedSkill): Generator<Mend> {
  const marks = /^\ufeff+/.exec(source)?.[0];
  if (!marks) return;
  yield {
    code: "byte_order_mark",
    message: "Removed an invisible marker from the start of the file.",
    edits: [replacing({ from: 0, to: marks.length }, "")],
    invisible: true,
  };
}

export function* mendLineEnds({ source }: ParsedSkill): Generator<Mend> {
  let mended = source.replace(CARRIAGE_RETURNS, "\n");
  // Anywhere else a soft break may be the author's own, and does no harm.
  if (FENCE_THEN_SOFT_BREAK.test(mended)) mended = mended.replace(SOFT_BREAKS, "\n");
  if (mended === source) return;
  yield {
    code: "line_ends",
    message: "Changed the line endings to the standard kind.",
    edits: [replacing({ from: 0, to: source.length }, mended)],
    invisible: true,
  };
}
