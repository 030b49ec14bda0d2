import type { Span } from "@/lib/core/citations/find-quote";
import { child } from "../office/find";
import { type BodyText, HARD_BREAK } from "./body-text";
import { fitEdits } from "./fit-edits";
import type { Edit } from "./word-edits";

/**
 * Widens the edits that delete a whole passage, so that they leave behind neither an empty numbered
 * paragraph nor two spaces. Neighbours count as one passage. The edits are in the text's order.
 */
export function closeGaps(body: BodyText, edits: (Edit & { isRemoval: boolean })[]): void {
  const { text } = body;
  const isFree = (span: Span): boolean => {
    const fit = fitEdits(body, [{ ...span, insert: "" }]);
    const isTaken = edits.some(({ from, to }) => from < span.to && span.from < to);
    return !isTaken && "effects" in fit && fit.effects.length === 0;
  };

  let first: Edit | undefined;
  for (const [index, edit] of edits.entries()) {
    if (!edit.isRemoval) continue;
    const previous = edits[index - 1];
    if (!first || !previous?.isRemoval || previous.to < edit.from) first = edit;
    const [before, after] = [text.charAt(first.from - 1), text.slice(edit.to, edit.to + 20)];
    const opensParagraph = /^[\n\u2029]?$/.test(before);
    const spare = opensParagraph ? /^ *\n?/ : before === " " ? /^ ?/ : /^/;
    const to = edit.to + (spare.exec(after)?.[0].length ?? 0);
    if (to > edit.to && isFree({ from: edit.to, to })) edit.to = to;
    else if (
      isSpareBefore(body, first.from, edit.to) &&
      isFree({ from: first.from - 1, to: first.from })
    )
      first.from -= 1;
  }
}

/** Before a table, the break that goes is the one before. The joined paragraph keeps the later's form. */
function isSpareBefore({ text, atoms }: BodyText, from: number, to: number): boolean {
  if (text[from - 1] === " ") return /[\s.,;:)]/.test(text.charAt(to));
  const formAt = (offset: number): string => {
    const properties = child(atoms.find((atom) => atom.from === offset)?.node, "pPr");
    const parts = properties?.children ?? [];
    return parts.filter(({ name }) => name !== "rPr").join();
  };
  return text[from - 1] === "\n" && text[to] === HARD_BREAK && formAt(from - 1) === formAt(to);
}
