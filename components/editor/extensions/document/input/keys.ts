import {
  cursorDocEnd,
  cursorDocStart,
  cursorPageDown,
  cursorPageUp,
  selectAll,
  selectDocEnd,
  selectDocStart,
  selectPageDown,
  selectPageUp,
} from "@codemirror/commands";
import type { Extension } from "@codemirror/state";
import { type KeyBinding, keymap, ViewPlugin } from "@codemirror/view";
import { toggleEmphasis } from "../editing/emphasis";
import { erase } from "../editing/erasing";
import { indentItems, outdentItems } from "../editing/lists";
import { newLine, newParagraph } from "../editing/paragraphs";
import { asCommand } from "../editing/steps";
import { setHeading, toggleList } from "../editing/styles";
import { moveCell } from "../editing/tables";
import { motionKeymap } from "./motion";

const backspace = asCommand(erase(-1), "delete.backward");

/** CodeMirror's own keys for editing are left out, since they would take marks apart. */
const KEYS: KeyBinding[] = [
  { key: "Enter", run: asCommand(newParagraph, "input"), shift: asCommand(newLine, "input") },
  { key: "Backspace", run: backspace, shift: backspace },
  { key: "Delete", run: asCommand(erase(1), "delete.forward") },
  {
    key: "Mod-Backspace",
    mac: "Alt-Backspace",
    run: asCommand(erase(-1, "word"), "delete.backward"),
  },
  { key: "Mod-Delete", mac: "Alt-Delete", run: asCommand(erase(1, "word"), "delete.forward") },
  { mac: "Mod-Backspace", run: asCommand(erase(-1, "line"), "delete.backward") },
  { key: "Mod-b", run: asCommand(toggleEmphasis("bold")) },
  { key: "Mod-i", run: asCommand(toggleEmphasis("italic")) },
  // Markdown has no underline, and the browser would draw one that is not in the text.
  { key: "Mod-u", run: () => true },
  { key: "Mod-Shift-l", run: asCommand(toggleList("bullets")) },
  ...[0, 1, 2, 3].map((level) => ({ key: `Mod-Alt-${level}`, run: asCommand(setHeading(level)) })),
  { key: "Mod-a", run: selectAll },
  { key: "Mod-Home", run: cursorDocStart, shift: selectDocStart },
  { key: "Mod-End", run: cursorDocEnd, shift: selectDocEnd },
  { mac: "Cmd-ArrowUp", run: cursorDocStart, shift: selectDocStart },
  { mac: "Cmd-ArrowDown", run: cursorDocEnd, shift: selectDocEnd },
  { key: "PageUp", run: cursorPageUp, shift: selectPageUp },
  { key: "PageDown", run: cursorPageDown, shift: selectPageDown },
  ...motionKeymap,
];

/** Elsewhere than in a table or a list, Tab moves on to the next control. */
const TAB: KeyBinding = {
  key: "Tab",
  run: asCommand((state) => moveCell(1)(state) ?? indentItems(state)),
  shift: asCommand((state) => moveCell(-1)(state) ?? outdentItems(state)),
};

const UNTIL_ANOTHER_KEY_MS = 3_600_000;

/** Someone who is only tabbing through the page passes on, wherever the caret happens to be. */
const passingThrough = ViewPlugin.define(() => ({ isPressedHere: false }), {
  eventObservers: {
    keydown({ key }) {
      this.isPressedHere = key === "Tab";
    },
    keyup({ key }, view) {
      if (key === "Tab" && !this.isPressedHere) view.setTabFocusMode(UNTIL_ANOTHER_KEY_MS);
    },
    mousedown: (_event, view) => view.setTabFocusMode(false),
    blur(_event, view) {
      this.isPressedHere = false;
      view.setTabFocusMode(false);
    },
  },
});

export const keys: Extension = [
  keymap.of([...KEYS.map((binding) => ({ ...binding, preventDefault: true })), TAB]),
  passingThrough,
];
