import {
  type ChangeSpec,
  EditorSelection,
  type EditorState,
  type StateCommand,
  type Transaction,
  type TransactionSpec,
} from "@codemirror/state";
import { contentEnd, withLineBreaksOf } from "../../lines";
import { isEmptyLine } from "../reading/line-shape";

/** An edit, or null where it does not apply. */
export type Step = (state: EditorState) => TransactionSpec | null;

/** One edit made of several, each of which sees the document as the one before left it. */
export function inTurn(...steps: Step[]): Step {
  return (state) => {
    let changes = state.changes();
    let last: Transaction | undefined;
    for (const step of steps) {
      const current = last?.state ?? state;
      const spec = step(current);
      if (!spec) continue;
      last = current.update({ ...spec, filter: false });
      changes = changes.compose(last.changes);
    }
    return last ? { changes, selection: last.newSelection, effects: last.effects } : null;
  };
}

export function asCommand(step: Step, userEvent = "input.format"): StateCommand {
  return ({ state, dispatch }) => {
    const spec = step(state);
    if (spec) dispatch(state.update({ ...spec, userEvent, scrollIntoView: true }));
    return spec !== null;
  };
}

/** Changes to the marks of lines, after which the selection is on the same words. */
export function keepingSelection(state: EditorState, spec: ChangeSpec): TransactionSpec {
  const changes = state.changes(spec);
  const { anchor, head } = state.selection.main;
  return {
    changes,
    selection: EditorSelection.single(changes.mapPos(anchor, 1), changes.mapPos(head, 1)),
  };
}

/** Inserts lines of text, and puts the caret between the two parts. */
export function insertion(
  state: EditorState,
  from: number,
  beforeCaret: string,
  afterCaret = "",
): TransactionSpec {
  const before = withLineBreaksOf(state, beforeCaret);
  return {
    changes: { from, insert: before + withLineBreaksOf(state, afterCaret) },
    selection: { anchor: from + before.length },
  };
}

/** The quotation marks that a line opens with. */
export function quotingOf(lineText: string): string {
  return /^(?: {0,3}> ?)*/.exec(lineText)?.[0] ?? "";
}

/** Parts each of these lines from the next by an empty one, where both have words. */
export function gapsAfter(state: EditorState, numbers: Iterable<number>): ChangeSpec[] {
  const { doc } = state;
  return [...new Set(numbers)]
    .filter((number) => !isEmptyLine(doc, number) && !isEmptyLine(doc, number + 1))
    .map((number) => {
      // It goes in front of the next line, so that a caret at the end of this one stays there.
      const [line, next] = [doc.line(number), doc.line(number + 1)];
      const lineBreak = state.sliceDoc(contentEnd(line), next.from);
      const quoting = quotingOf(next.text) && quotingOf(line.text).trimEnd();
      return { from: next.from, insert: quoting + lineBreak };
    });
}
