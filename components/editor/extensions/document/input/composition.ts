import type { ChangeSet, EditorState } from "@codemirror/state";
import { type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { smallestEdit } from "../../../state/smallest-edit";
import { clearForTyping, deleteSelection } from "../editing/deleting";
import { selectedEmphasis, setNextEmphasis } from "../editing/emphasis";
import { asCommand, inTurn, type Step } from "../editing/steps";
import { autoformat } from "../editing/styles";
import { writing } from "./type";

const SETTLE_AFTER_MS = 30;

/** What an input method composes goes in as it is. Once it is done, it is typed again properly. */
export const composition = ViewPlugin.fromClass(
  class {
    private composed?: { before: EditorState; changes: ChangeSet };
    private timer?: ReturnType<typeof setTimeout>;

    constructor(private readonly view: EditorView) {}

    isOpen(): boolean {
      return this.composed !== undefined;
    }

    update({ transactions }: ViewUpdate): void {
      for (const transaction of transactions.filter(({ docChanged }) => docChanged)) {
        const { startState, changes } = transaction;
        const { composed } = this;
        if (!transaction.isUserEvent("input.type.compose")) this.composed = undefined;
        else if (composed) composed.changes = composed.changes.compose(changes);
        else this.composed = { before: startState, changes };
      }
      if (this.composed) this.settleSoon();
    }

    settleSoon(): void {
      clearTimeout(this.timer);
      this.timer = setTimeout(
        () => (this.view.compositionStarted ? this.settleSoon() : this.settle()),
        SETTLE_AFTER_MS,
      );
    }

    settle(): void {
      const { composed, view } = this;
      this.composed = undefined;
      const edits: Step[] = [];
      composed?.changes.iterChanges((from, to, _from, _to, text) => {
        edits.push(writing(composed.before, from, to, text.toString()));
      });
      const spec = composed && edits.length === 1 ? edits[0]?.(composed.before) : null;
      if (!composed || !spec) return;
      const { newDoc, newSelection, effects } = composed.before.update({ ...spec, filter: false });
      if (!newDoc.eq(view.state.doc)) {
        const changes = smallestEdit(view.state.doc.toString(), newDoc.toString());
        view.dispatch({ changes, selection: newSelection, effects, userEvent: "input.type" });
      }
      asCommand(autoformat)(view);
    }

    destroy(): void {
      clearTimeout(this.timer);
    }
  },
  {
    eventObservers: {
      compositionstart(_event, view) {
        this.settle();
        if (view.state.selection.main.empty) return;
        const emphasis = selectedEmphasis(view.state);
        const keepEmphasis: Step = () => ({ effects: setNextEmphasis.of(emphasis) });
        asCommand(inTurn(clearForTyping, deleteSelection, keepEmphasis), "delete")(view);
      },
      keydown(event, view) {
        if (!event.isComposing && !view.compositionStarted) this.settle();
      },
    },
  },
);
