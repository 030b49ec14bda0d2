import { history, historyKeymap } from "@codemirror/commands";
import { EditorView, keymap } from "@codemirror/view";
import { asDocument } from "@/components/editor/extensions/document";
import { markedText } from "@/components/editor/extensions/testing";
import { EXACT_LINES } from "@/components/editor/state/skill-document";
import { editorBasics } from "@/components/editor/views/editor-basics";

// The document view with no app around it, bundled for tests that open many texts.

let view: EditorView;

export const alone = {
  open(doc: string, anchor = 0) {
    view?.destroy();
    view = new EditorView({
      parent: document.querySelector(".editor")!,
      doc,
      extensions: [
        EXACT_LINES,
        editorBasics({ "aria-label": "Text" }),
        asDocument,
        history(),
        keymap.of(historyKeymap),
      ],
    });
    view.dispatch({ selection: { anchor }, scrollIntoView: true });
    view.focus();
    return view.state.selection.main.head;
  },
  text: () => view.state.doc.toString(),
  marked: () => markedText(view.state),
};

Object.assign(window, { alone });
