import { EditorState, type Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { nextEmphasis } from "../editing/emphasis";
import { newLine, newParagraph } from "../editing/paragraphs";
import { asCommand } from "../editing/steps";
import { isPlainTyping } from "../editing/typing";
import { restingRange } from "../reading/caret";
import { composition } from "./composition";
import { type } from "./type";

/** Whatever moved the selection, it comes to rest where the reader can see it. */
const restSelection = EditorState.transactionFilter.of((transaction) => {
  const { selection, docChanged, newSelection } = transaction;
  if (!selection && !docChanged) return transaction;
  if (transaction.isUserEvent("input.type") || transaction.isUserEvent("select.search"))
    return transaction;
  const range = restingRange(transaction.state, newSelection.main, docChanged);
  if (range === newSelection.main) return transaction;
  return [transaction, { selection: newSelection.replaceRange(range), sequential: true }];
});

const typing = EditorView.inputHandler.of((view, from, to, text) => {
  // An input method loses its place if the text changes under it.
  if (view.compositionStarted || view.plugin(composition)?.isOpen()) return false;
  const { main } = view.state.selection;
  if (from === to && from === main.head && isPlainTyping(view.state, text)) return false;
  // The browser may be on the other side of a hidden mark.
  type(view, text, from === to && main.empty ? main : { from, to });
  return true;
});

/** Left to itself, the browser would rearrange the cells and lines that a selection spans. */
const takingOver = EditorView.domEventHandlers({
  beforeinput(event, view) {
    const { inputType, data, cancelable } = event;
    if (!cancelable || view.compositionStarted) return false;
    if (inputType === "insertParagraph") return asCommand(newParagraph, "input")(view);
    if (inputType === "insertLineBreak") return asCommand(newLine, "input")(view);
    if (inputType !== "insertText" || !data) return false;
    if (view.state.selection.main.empty && !data.includes("\n")) return false;
    type(view, data);
    return true;
  },
});

export const textInput: Extension = [nextEmphasis, restSelection, typing, takingOver, composition];
