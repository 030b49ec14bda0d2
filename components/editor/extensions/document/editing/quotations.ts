import type { ChangeSpec, EditorState } from "@codemirror/state";
import { type Block, blockAt, blocksIn } from "../reading/blocks";
import { containerOf, isEmptyLine } from "../reading/line-shape";
import { isList } from "../reading/syntax";
import { gapsAfter, keepingSelection, type Step } from "./steps";

const QUOTATION_MARK = /^([^>]*?)> ?/;

export const toggleQuotation: Step = (state) => {
  const { doc } = state;
  const { main } = state.selection;
  const blocks = blocksIn(state, main);
  const isQuoted = blocks.every(({ shape }) => containerOf(shape, "Blockquote"));
  const first = doc.lineAt(extentOf(blockAt(state, main.from), isQuoted).from).number;
  const last = doc.lineAt(extentOf(blocks.at(-1) as Block, isQuoted).to).number;

  const changes: ChangeSpec[] = gapsAfter(state, isQuoted ? [] : [last]);
  if (isQuoted)
    changes.push(
      partedFromRest(state, first - 1, first),
      partedFromRest(state, last + 1, last + 1),
    );
  for (let number = first; number <= last; number += 1) {
    const { from, text } = doc.line(number);
    const [found, before = ""] = QUOTATION_MARK.exec(text) ?? [];
    if (isQuoted && found && !/\p{L}/u.test(before))
      changes.push({ from: from + before.length, to: from + found.length });
    const isGap = last > first && text.trim() === "";
    if (!isQuoted && !text.startsWith(">")) changes.push({ from, insert: isGap ? ">" : "> " });
  }
  return keepingSelection(state, changes);
};

/** A list, a table or code is quoted whole or not at all. */
function extentOf(block: Block, isQuoted: boolean): { from: number; to: number } {
  const { containers, leaf } = block.shape;
  const quotation = containers.findIndex(({ name }) => name === "Blockquote");
  const whole =
    (isQuoted ? containers.slice(0, quotation) : containers).findLast(isList) ?? leaf ?? block;
  return { from: Math.min(whole.from, block.from), to: Math.max(whole.to, block.to) };
}

/** Leaves a true gap between what is unquoted and the line beside it. */
function partedFromRest({ doc }: EditorState, beside: number, gapBefore: number): ChangeSpec {
  if (beside < 1 || beside > doc.lines) return [];
  if (!isEmptyLine(doc, beside)) return { from: doc.line(gapBefore).from, insert: "\n" };
  const { from, text } = doc.line(beside);
  const [found = "", before = ""] = QUOTATION_MARK.exec(text) ?? [];
  return { from: from + before.length, to: from + found.length };
}
