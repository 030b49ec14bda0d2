import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";

const stop = (event: Event): void => event.stopPropagation();

/** React would search its tree for handlers of each of a keystroke's events. Shortcuts still pass. */
export const keepTypingInside: Extension = EditorView.domEventObservers({
  keydown(event) {
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey) stop(event);
  },
  keypress: stop,
  textInput: stop,
  input: stop,
});
