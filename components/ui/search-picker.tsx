"use client";

import { type ReactNode, useState } from "react";
import type { Action } from "@/lib/server/operation/action";
import { SuggestionList, useSuggestions } from "./suggestions";
import { useHydrated } from "./use-hydrated";
import { useLookup } from "./use-lookup";

interface SearchPickerProps<Input, Found, Entry> {
  label: string;
  action: Action<Input, Found>;
  toInput: (typed: string) => Input;
  /** Unless `current`, what was found answers an earlier search, and Enter must not pick from it. */
  toEntries: (found: Found, search: { typed: string; current: boolean }) => Entry[];
  /** What to say when nothing matches. */
  none: string;
  onPick: (entry: Entry) => void;
  children: (entry: Entry) => ReactNode;
}

/** A box that searches the server as one types, and empties once something is picked. */
export function SearchPicker<Input, Found, Entry extends { id: string }>({
  label,
  action,
  toInput,
  toEntries,
  none,
  onPick,
  children,
}: SearchPickerProps<Input, Found, Entry>): ReactNode {
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const { data, current } = useLookup(action, open ? toInput(text) : null);
  const entries = open && data ? toEntries(data, { typed: text.trim(), current }) : [];

  const suggestions = useSuggestions(entries, (entry) => {
    setText("");
    setOpen(false);
    onPick(entry);
  });

  return (
    <search className="relative min-w-0 flex-1 basis-64">
      <input
        role="combobox"
        aria-label={label}
        aria-expanded={entries.length > 0}
        {...suggestions.inputProps}
        placeholder={label}
        autoComplete="off"
        maxLength={200}
        readOnly={!useHydrated()}
        value={text}
        onChange={({ target }) => {
          setText(target.value);
          setOpen(true);
        }}
        onClick={() => setOpen(true)}
        onBlur={() => setOpen(false)}
        onKeyDown={(event) => {
          if (event.nativeEvent.isComposing || suggestions.handleKey(event)) return;
          if (event.key === "ArrowDown" || event.key === "Escape")
            setOpen(event.key === "ArrowDown");
        }}
        className="control"
      />
      <SuggestionList
        label="Matches"
        suggestions={suggestions}
        none={open && current && none}
        className="top-full mt-1"
      >
        {children}
      </SuggestionList>
    </search>
  );
}
