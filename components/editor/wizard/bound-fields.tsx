import { type ReactNode, useId } from "react";
import { Choice, TextAreaField, TextField } from "@/components/ui";
import type { FieldName, SkillFields } from "@/lib/core/skill-file";
import { ChipsField } from "./chips-field";
import { PartMessages, useField, useMessages } from "./use-field";

// Controls that read one field of the SKILL.md, write it back, and show what the linter says of it.

type FieldOf<Value> = {
  [Name in FieldName]: SkillFields[Name] extends Value ? Name : never;
}[FieldName];

interface BoundProps<Value> {
  field: FieldOf<Value>;
  label: string;
  hint?: string;
  placeholder?: string;
  suggestions?: readonly string[];
}

interface BoundTextProps extends BoundProps<string> {
  multiline?: boolean;
  spellCheck?: boolean;
  /** Shown if the linter finds no error of its own. */
  serverError?: string | null;
}

export function BoundText(props: BoundTextProps): ReactNode {
  const { field, multiline, suggestions, serverError, ...look } = props;
  const [value, setValue] = useField(field);
  const { error, notes } = useMessages(field);
  const listId = useId();
  const control = {
    ...look,
    error: error || serverError,
    notes,
    autoComplete: "off",
    value,
    onValue: (text: string) => setValue(text, "typing"),
  };
  return (
    <div data-part={field} className="min-w-0">
      {multiline ? (
        <TextAreaField {...control} />
      ) : (
        <TextField {...control} list={suggestions && listId} />
      )}
      {suggestions && (
        <datalist id={listId}>
          {suggestions.map((option) => (
            <option key={option} value={option} />
          ))}
        </datalist>
      )}
    </div>
  );
}

export function BoundChips({
  field,
  ...look
}: BoundProps<string[]> & { tidy?: (text: string) => string }): ReactNode {
  const [values, setValues] = useField(field);
  return (
    <div data-part={field}>
      <ChipsField
        commaSeparated
        {...look}
        {...useMessages(field)}
        values={values}
        onChange={setValues}
      />
    </div>
  );
}

/** `inverted` is for a field such as disable-model-invocation, whose label says the opposite. */
export function BoundSwitch({
  field,
  inverted = false,
  label,
  hint,
}: BoundProps<boolean> & { inverted?: boolean }): ReactNode {
  const [value, setValue] = useField(field);
  return (
    <div data-part={field}>
      <Choice
        label={label}
        hint={hint}
        checked={value !== inverted}
        onChange={({ target }) => setValue(target.checked !== inverted)}
      />
      <PartMessages part={field} />
    </div>
  );
}
