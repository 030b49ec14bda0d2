import type { KeyBinding } from "@codemirror/view";
import { toggleBold, toggleItalic } from "./commands/emphasis";
import { insertLink } from "./commands/link";

/** List it before the default keymap, which binds Mod-i too. */
export const formattingKeymap: readonly KeyBinding[] = [
  { key: "Mod-b", run: toggleBold, preventDefault: true },
  { key: "Mod-i", run: toggleItalic, preventDefault: true },
  { key: "Mod-k", run: insertLink, preventDefault: true },
];
