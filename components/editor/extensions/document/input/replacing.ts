import { EditorState, type Extension } from "@codemirror/state";
import type { TextRange } from "@/lib/core/skill-file";
import { deleteSelection } from "../editing/deleting";
import { inTurn, type Step } from "../editing/steps";
import { typeText } from "../editing/typing";
import { spotAt } from "../reading/caret";

/** Find sees the raw text. Its Replace is made as typing would be, and passes over hidden marks. */
export const replacing: Extension = EditorState.transactionFilter.of((transaction) => {
  if (!transaction.isUserEvent("input.replace") || !transaction.docChanged) return transaction;
  const { startState, newDoc, newSelection } = transaction;
  const steps: Step[] = [];
  // From the last to the first, so that each match is still where it was found.
  transaction.changes.iterChanges((from, to, _newFrom, _newTo, text) => {
    steps.unshift(replace({ from, to }, startState.sliceDoc(from, to), text.toString()));
  }, true);

  const changes = startState.changes(inTurn(...steps)(startState)?.changes);
  const { anchor, head } = newSelection.map(transaction.changes.invertedDesc).map(changes).main;
  const isAsAsked = changes.apply(startState.doc).eq(newDoc);
  return isAsAsked
    ? transaction
    : { changes, selection: { anchor, head }, userEvent: "input.replace", scrollIntoView: true };
});

function replace({ from, to }: TextRange, found: string, text: string): Step {
  return (state) => {
    const seen = spotAt(state, from).glyphs.filter((glyph) => glyph.from >= from && glyph.to <= to);
    if (seen.map(({ source }) => source).join("") !== found) return null;
    const select: Step = () => ({ selection: { anchor: from, head: to } });
    return inTurn(select, text === "" ? deleteSelection : typeText(text))(state);
  };
}
