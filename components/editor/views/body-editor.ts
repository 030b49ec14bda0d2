import { Annotation, type ChangeSpec, EditorSelection, Transaction } from "@codemirror/state";
import { type EditorView, placeholder } from "@codemirror/view";
import { isForProgrammers, setBody } from "@/lib/core/skill-file";
import { markWhenFull } from "../extensions/mark-full";
import type { EditorSession } from "../state/editor-session";
import { smallestEdit } from "../state/smallest-edit";
import { mountDocumentEditor } from "./document-editor";
import { editorBasics } from "./editor-basics";
import { offsetOf, underlineDiagnostics } from "./skill-aids";
import type { MountedEditor } from "./use-codemirror";

const fromDocument = Annotation.define<true>();

/**
 * The instructions alone. It keeps no history of its own: each change is passed on to the whole
 * document, and changes made there, such as undoing, are passed back.
 */
export function mountBodyEditor(
  parent: HTMLElement,
  session: EditorSession,
  /** Given the pasted text, or nothing when the user has typed on. */
  onInput: (pasted?: string) => void,
): MountedEditor {
  const { parsed } = session.document;
  const { view, unmount } = mountDocumentEditor(session, {
    parent,
    doc: parsed.get().body,
    extensions: [
      editorBasics({ "aria-label": "Instructions", "data-testid": "lq-ai-wizard-body" }),
      placeholder("Write as you would brief a capable new associate."),
      markWhenFull,
    ],
    dispatchTransactions(transactions, view) {
      view.update(transactions);
      for (const transaction of transactions) {
        if (!transaction.docChanged || transaction.annotation(fromDocument)) continue;
        if (transaction.isUserEvent("input.type")) {
          session.document.postpone(() => passOn(session, transaction));
          session.catchUpAfterPaint();
        } else {
          passOn(session, transaction);
        }
        if (transaction.isUserEvent("input.paste")) {
          transaction.changes.iterChanges((_a, _b, _c, _d, text) => onInput(text.toString()));
        } else if (transaction.annotation(Transaction.userEvent)) {
          onInput();
        }
      }
    },
  });

  const stops = [
    unmount,
    parsed.subscribe(follower(session, view)),
    underlineDiagnostics(
      session,
      view,
      (one) => one.field === "body" && one.severity !== "advice" && !isForProgrammers(one),
    ),
  ];
  return { view, unmount: () => stops.forEach((stop) => stop()) };
}

function passOn(session: EditorSession, transaction: Transaction): void {
  const offset = offsetOf(session, transaction.startState.doc.length);
  const changes: ChangeSpec[] = [];
  transaction.changes.iterChanges((from, to, _newFrom, _newTo, insert) => {
    changes.push({ from: from + offset, to: to + offset, insert });
  });
  // The closing fence may need a line break or a blank line before a body that starts differently.
  const text = transaction.changes.touchesRange(0) ? session.document.text() : null;
  const edit = session.document.state.changes(
    text === null ? changes : smallestEdit(text, setBody(text, transaction.newDoc.toString())),
  );
  // The history keeps the selection, so that undoing puts the caret back where it was.
  const before = shifted(transaction.startState.selection, offset);
  if (!before.eq(session.document.state.selection)) session.document.update({ selection: before });
  session.document.update({
    changes: edit,
    selection: shifted(transaction.newSelection, edit.newLength - transaction.newDoc.length),
    userEvent: transaction.annotation(Transaction.userEvent),
    annotations: Transaction.time.of(transaction.annotation(Transaction.time) ?? Date.now()),
  });
}

function shifted({ main }: EditorSelection, by: number): EditorSelection {
  return EditorSelection.single(main.anchor + by, main.head + by);
}

/** Brings the view into line with the body, at no cost while neither of them has changed. */
function follower(session: EditorSession, view: EditorView): () => void {
  const { parsed } = session.document;
  let agreed = { doc: view.state.doc, body: parsed.get().body };
  return () => {
    const { body } = parsed.get();
    if (view.state.doc !== agreed.doc || body !== agreed.body) passBack(session, view, body);
    agreed = { doc: view.state.doc, body };
  };
}

function passBack(session: EditorSession, view: EditorView, body: string): void {
  const shown = view.state.doc.toString();
  if (shown === body) return;
  const changes = smallestEdit(shown, body);
  const end = changes.from + changes.insert.length;
  const kept = shifted(session.document.state.selection, -offsetOf(session, body.length));
  const isAtChange =
    kept.main.from >= 0 &&
    kept.main.to >= body.lastIndexOf("\n", changes.from - 1) &&
    !body.slice(end, kept.main.from).includes("\n");
  view.dispatch({
    changes,
    selection: isAtChange ? kept : { anchor: end },
    scrollIntoView: view.hasFocus,
    annotations: fromDocument.of(true),
  });
}
