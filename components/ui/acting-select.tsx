"use client";

import { type ComponentProps, type ReactNode, useRef, useState } from "react";
import { Button } from "./button";

interface ChoosingProps extends Omit<ComponentProps<"select">, "onChange"> {
  value: string;
  onChoose: (value: string) => void;
}

/**
 * For a choice that takes effect at once. A closed list changes with every arrow key or letter, so
 * what the keyboard chooses waits for Enter or Apply, and is dropped on Escape or on moving away.
 */
export function ActingSelect({ value, onChoose, ...select }: ChoosingProps): ReactNode {
  const list = useRef<HTMLSelectElement>(null);
  const byKeyboard = useRef(false);
  const [waiting, setWaiting] = useState<string | null>(null);

  function apply(chosen: string): void {
    list.current?.focus();
    setWaiting(null);
    if (chosen !== value) onChoose(chosen);
  }
  return (
    <span
      className="flex items-center gap-1.5"
      onBlur={({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) setWaiting(null);
      }}
    >
      <select
        {...select}
        ref={list}
        value={waiting ?? value}
        onPointerDown={() => (byKeyboard.current = false)}
        onKeyDown={(event) => {
          byKeyboard.current = true;
          if (event.key === "Escape") setWaiting(null);
          if (event.key !== "Enter" || waiting === null) return;
          event.preventDefault();
          apply(waiting);
        }}
        onChange={({ target }) => {
          if (byKeyboard.current) setWaiting(target.value === value ? null : target.value);
          else apply(target.value);
        }}
      />
      {waiting !== null && (
        <Button
          size="small"
          variant="primary"
          // Safari gives a pressed button no focus, so the choice would be dropped first.
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => apply(waiting)}
        >
          Apply
        </Button>
      )}
    </span>
  );
}

/** The same, for a choice that is only part of a form. */
export function FormSelect({ onChoose, ...select }: ChoosingProps): ReactNode {
  return <select {...select} onChange={({ target }) => onChoose(target.value)} />;
}
