import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

/** Tells the style sheet when a box that grows with its text can grow no more. */
export const markWhenFull: Extension = EditorView.updateListener.of((update) => {
  // An edit that changes the height is measured in an update of its own, just before the paint.
  if (!update.geometryChanged || update.docChanged) return;
  const scroller = update.view.scrollDOM;
  scroller.toggleAttribute("data-full", scroller.scrollHeight > scroller.clientHeight);
});
