import { Compartment, StateEffect } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useEffect, useEffectEvent, useState } from "react";
import { isSameData } from "@/components/ui/store";
import { type Format, selectedFormat } from "../extensions/document/selected-format";

// Long enough that neither dragging a selection nor typing waits for the toolbar.
const PAUSE_MS = 60;
const TYPING_PAUSE_MS = 160;

const PLAIN: Format = { emphasis: [], heading: 0, isQuoted: false, isInTable: false };

/** The formatting at a view's selection. Ctrl-K in that view calls `onLinkKey`. */
export function useFormat(view: EditorView | null, onLinkKey: () => void): Format {
  const [format, setFormat] = useState(PLAIN);
  const pressLinkKey = useEffectEvent(onLinkKey);

  useEffect(() => {
    if (!view) return;
    let shown = PLAIN;
    const refresh = (): void => {
      const next = selectedFormat(view.state);
      if (!isSameData(shown, next)) setFormat((shown = next));
    };
    let timer = setTimeout(refresh);
    const listeners = new Compartment();
    const listening = listeners.of([
      EditorView.updateListener.of(({ transactions }) => {
        if (transactions.length === 0) return;
        clearTimeout(timer);
        const isTyping = transactions.every((one) => one.isUserEvent("input.type"));
        timer = setTimeout(refresh, isTyping ? TYPING_PAUSE_MS : PAUSE_MS);
      }),
      keymap.of([
        {
          key: "Mod-k",
          stopPropagation: true,
          run() {
            pressLinkKey();
            return true;
          },
        },
      ]),
    ]);
    view.dispatch({ effects: StateEffect.appendConfig.of(listening) });
    return () => {
      view.dispatch({ effects: listeners.reconfigure([]) });
      clearTimeout(timer);
    };
  }, [view]);
  return format;
}
