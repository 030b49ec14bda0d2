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

export function BoundText({
  field,
  multiline,
  testId,
  suggestions,
  ...look
}: BoundProps<string> & { multiline?: boolean; testId?: string }): ReactNode {
  const [value, setValue] = useField(field);
  const listId = useId();
  const props = {
    ...look,
    ...useMessages(field),
    "data-testid": testId,
    autoComplete: "off",
    value,
    onChange: ({ target }: { target: { value: string } }) => setValue(target.value, "typing"),
  };
  return (
    <div data-part={field} className="min-w-0">
      {multiline ? (
        <TextAreaField {...props} />
      ) : (
        <TextField {...props} list={suggestions && listId} />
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
