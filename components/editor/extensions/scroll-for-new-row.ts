import { EditorView, ViewPlugin } from "@codemirror/view";

/**
 * To keep the cursor in view, CodeMirror measures every ancestor at each keystroke. That is needless
 * while the cursor is on the row where it was last seen, and nothing has scrolled since.
 */
export const scrollOnlyForNewRow = ViewPlugin.define(
  () => {
    const listening = new AbortController();
    const cursor = { seenAt: undefined as number | undefined, destroy: () => listening.abort() };
    const options = { capture: true, passive: true, signal: listening.signal };
    const forget = (): void => (cursor.seenAt = undefined);
    addEventListener("scroll", forget, options);
    visualViewport?.addEventListener("resize", forget, options);
    return cursor;
  },
  {
    provide: (plugin) =>
      EditorView.scrollHandler.of((view, range, { y }) => {
        const cursor = view.plugin(plugin);
        if (!cursor) return false;
        const before = cursor.seenAt;
        const isCursor = range.empty && range.eq(view.state.selection.main) && view.hasFocus;
        cursor.seenAt = isCursor && y === "nearest" ? cursorTop() : undefined;
        return before !== undefined && before === cursor.seenAt;
      }),
  },
);

/** Undefined on an empty line, where the browser has no rectangle for it. */
function cursorTop(): number | undefined {
  const selection = getSelection();
  return selection?.rangeCount ? selection.getRangeAt(0).getClientRects()[0]?.top : undefined;
}
