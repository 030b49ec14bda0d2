import { Compartment, StateEffect } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useEffect, useEffectEvent, useState } from "react";
import { isSameData } from "@/components/ui/store";
import { type Format, selectedFormat } from "../extensions/document/selected-format";

/** Long enough that neither typing nor dragging a selection waits for the toolbar. */
const PAUSE_MS = 60;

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
        timer = setTimeout(refresh, PAUSE_MS);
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
