import type { EditorState, Transaction } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { stateOf } from "../testing";
import { toggleEmphasis } from "./editing/emphasis";
import { erase } from "./editing/erasing";
import { indentItems, outdentItems } from "./editing/lists";
import { newLine, newParagraph } from "./editing/paragraphs";
import { asCommand, type Step } from "./editing/steps";
import { moveCell } from "./editing/tables";
import { isPlainTyping } from "./editing/typing";
import { textInput } from "./input/text-input";
import { type } from "./input/type";
import { documentSyntax, filePaths } from "./reading/syntax";

export const KEY = {
  enter: newParagraph,
  shiftEnter: newLine,
  backspace: erase(-1),
  delete: erase(1),
  bold: toggleEmphasis("bold"),
  italic: toggleEmphasis("italic"),
  tab: (state) => moveCell(1)(state) ?? indentItems(state),
  shiftTab: (state) => moveCell(-1)(state) ?? outdentItems(state),
} satisfies Record<string, Step>;

/** The document after some typing and commands. In `marked`, ‸ is the caret and «…» the selection. */
export function stateAfter(marked: string, ...actions: (string | Step)[]): EditorState {
  const extensions = [documentSyntax, textInput, filePaths.of(["reference/fees.md"])];
  const editor = {
    state: stateOf(marked, extensions),
    dispatch: ((transaction: Transaction) => {
      editor.state = transaction.state;
    }) as EditorView["dispatch"],
  };
  const plainly =
    (text: string): Step =>
    (state) =>
      state.replaceSelection(text);
  for (const action of actions) {
    if (typeof action !== "string") asCommand(action)(editor);
    else
      for (const character of action) {
        if (isPlainTyping(editor.state, character))
          asCommand(plainly(character), "input.type")(editor);
        else type(editor, character);
      }
  }
  return editor.state;
}
