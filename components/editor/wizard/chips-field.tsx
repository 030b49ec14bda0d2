import { X } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Field, type FieldProps } from "@/components/ui";

interface ChipsFieldProps extends FieldProps {
  values: string[];
  onChange: (values: string[]) => void;
  placeholder?: string;
  suggestions?: readonly string[];
  tidy?: (text: string) => string;
  /** For words that never hold a comma, unlike "Example Widgets, Inc.". */
  commaSeparated?: boolean;
}

/** A short list of words. Enter, or leaving the box adds what was typed. */
export function ChipsField({
  values,
  onChange,
  placeholder,
  suggestions = [],
  tidy = String,
  commaSeparated,
  ...field
}: ChipsFieldProps): ReactNode {
  const [text, setText] = useState("");
  const listId = useId();

  function add(typed: string): void {
    const added = (commaSeparated ? typed.split(",") : [typed])
      .map((word) => tidy(word.trim()))
      .filter(Boolean);
    if (added.length > 0) onChange([...new Set([...values, ...added])]);
    setText("");
  }

  return (
    <Field {...field}>
      {(control) => (
        <div className="flex control flex-wrap items-center gap-1.5 px-1.5 py-1.25 has-[input:focus]:border-accent has-[input:focus]:ring-2 has-[input:focus]:ring-accent/40">
          {values.map((value, index) => (
            <button
              key={index}
              type="button"
              aria-label={`Remove ${value}`}
              onClick={() => onChange(values.toSpliced(index, 1))}
              className="flex h-6.5 max-w-full items-center gap-1 rounded-md bg-sunken px-2 text-[13px]"
            >
              <span className="truncate">{value}</span> <X className="size-3 text-muted" />
            </button>
          ))}
          <input
            {...control}
            // While it holds half a word, Undo belongs to the box rather than to the skill.
            data-own-undo={text ? "" : undefined}
            list={listId}
            autoComplete="off"
            placeholder={values.length === 0 ? placeholder : undefined}
            value={text}
            onChange={({ target }) =>
              commaSeparated && target.value.includes(",")
                ? add(target.value)
                : setText(target.value)
            }
            onBlur={() => add(text)}
            onKeyDown={({ key, repeat, nativeEvent }) => {
              if (key === "Enter" && !nativeEvent.isComposing) add(text);
              if (key === "Backspace" && text === "" && !repeat) onChange(values.slice(0, -1));
            }}
            className="h-6.5 min-w-24 flex-1 px-1.5 outline-none placeholder:text-muted/85"
          />
          <datalist id={listId}>
            {suggestions
              .filter((option) => !values.includes(option))
              .map((option) => (
                <option key={option} value={option} />
              ))}
          </datalist>
        </div>
      )}
    </Field>
  );
}
