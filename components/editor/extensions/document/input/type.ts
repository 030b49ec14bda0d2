import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import type { TextRange } from "@/lib/core/skill-file";
import { deleteSelection } from "../editing/deleting";
import { newParagraph } from "../editing/paragraphs";
import { asCommand, inTurn, type Step } from "../editing/steps";
import { autoformat } from "../editing/styles";
import { insertText } from "../editing/typing";

/** Writes text over a range, which the browser may have chosen, as for a spelling correction. */
export function writing(state: EditorState, from: number, to: number, text: string): Step {
  const { main } = state.selection;
  const select: Step = () =>
    main.from === from && main.to === to ? null : { selection: { anchor: from, head: to } };
  if (text === "\n") return inTurn(select, newParagraph);
  return inTurn(select, text === "" ? deleteSelection : insertText(text));
}

export function type(
  view: Pick<EditorView, "state" | "dispatch">,
  text: string,
  { from, to }: TextRange = view.state.selection.main,
): void {
  asCommand(writing(view.state, from, to, text), text === "" ? "delete" : "input.type")(view);
  // A step of its own, so that Undo leaves what was typed.
  if (text === " ") asCommand(autoformat)(view);
}
