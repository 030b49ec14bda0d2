import type { EditorState } from "@codemirror/state";
import { selectedEmphasis } from "./editing/emphasis";
import { type ListKind, listKindOf } from "./editing/lists";
import { blockAt } from "./reading/blocks";
import { containerOf, headingLevelOf } from "./reading/line-shape";
import type { Emphasis } from "./reading/runs";

/** What the toolbar shows. */
export interface Format {
  emphasis: Emphasis[];
  heading: number;
  list?: ListKind;
  isQuoted: boolean;
  isInTable: boolean;
}

export function selectedFormat(state: EditorState): Format {
  const block = blockAt(state, state.selection.main.from);
  return {
    emphasis: selectedEmphasis(state),
    heading: headingLevelOf(block.shape),
    list: listKindOf(block),
    isQuoted: containerOf(block.shape, "Blockquote") !== undefined,
    isInTable: block.cell !== undefined,
  };
}
