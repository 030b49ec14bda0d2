import { type ReactNode, useState } from "react";
import { Choice, Options, SelectField, TextField } from "@/components/ui";
import { tidyTyping } from "@/components/ui/tidy-typing";
import type { InputType, SkillInput } from "@/lib/core/skill-file";
import { CardList, type CardProps } from "./card-list";
import { ChipsField } from "./chips-field";
import { InputFormPreview } from "./input-form-preview";
import { PartMessages, useField } from "./use-field";

const TYPES: Record<InputType, string> = {
  text: "Text",
  document: "A document",
  enum: "One of a list",
  boolean: "Yes or no",
  integer: "A whole number",
  structured: "Structured data",
};

const BLANK: SkillInput = { name: "", required: false, type: "text", choices: [] };

export function InputsStep(): ReactNode {
  const [inputs, setInputs] = useField("inputs");
  return (
    <div
      data-part="inputs"
      className="grid items-start gap-5 @xl:grid-cols-[minmax(0,1fr)_13.5rem]"
    >
      <div className="min-w-0">
        <CardList
          noun="input"
          items={inputs}
          blank={BLANK}
          onChange={setInputs}
          rank={(input) => (input.required ? 0 : 1)}
          Card={InputCard}
        />
        <PartMessages part="inputs" />
      </div>
      {inputs.length > 0 && <InputFormPreview inputs={inputs} />}
    </div>
  );
}

/** So that the name can be used as a {{placeholder}}. */
function asOneWord(text: string): string {
  return text.toLowerCase().replace(/\s/g, "_");
}

function InputCard({ item: input, change }: CardProps<SkillInput>): ReactNode {
  // Choices and a default suit one kind only, but arrowing past that kind must not lose them.
  const [setAside] = useState(() => new Map<string, Partial<SkillInput>>());
  function changeType(type: InputType): void {
    const { name, choices } = input;
    setAside.set(`${input.type} ${name}`, { default: input.default, choices });
    change({ type, default: undefined, choices: [], ...setAside.get(`${type} ${name}`) });
  }

  return (
    <>
      <div className="grid gap-4 @xs:grid-cols-2">
        <TextField
          label="Input name"
          placeholder="perspective"
          autoComplete="off"
          spellCheck={false}
          value={input.name}
          onChange={({ target }) => change({ name: tidyTyping(target, asOneWord) }, "typing")}
        />
        <SelectField
          label="Kind"
          value={input.type}
          onValue={(type) => changeType(type as InputType)}
        >
          <Options of={Object.entries(TYPES)} />
        </SelectField>
      </div>
      <TextField
        label="What to ask"
        placeholder="Which side do you act for?"
        autoComplete="off"
        value={input.description ?? ""}
        onValue={(text) => change({ description: text || undefined }, "typing")}
      />
      {(input.type === "enum" || input.choices.length > 0) && (
        <ChipsField
          label="Choices"
          placeholder="Press Enter after each"
          values={input.choices}
          onChange={(choices) => change({ choices })}
        />
      )}
      {input.type !== "document" && <DefaultField item={input} change={change} />}
      <Choice
        label="Required"
        checked={input.required}
        onChange={({ target }) => change({ required: target.checked })}
      />
    </>
  );
}

function DefaultField({ item: input, change }: CardProps<SkillInput>): ReactNode {
  const value = input.default ?? "";
  const field = {
    label: "Default",
    optional: true,
    value,
    onValue: (text: string) => change({ default: text || undefined }, "typing"),
  };
  if (input.type !== "enum" && input.type !== "boolean")
    return <TextField {...field} autoComplete="off" />;

  const yesNo: Partial<Record<string, string>> =
    input.type === "boolean" ? { true: "Yes", false: "No" } : {};
  const options = new Set(["", ...Object.keys(yesNo), ...input.choices, value]);
  return (
    <SelectField {...field}>
      <Options of={[...options].map((text) => [text, text ? (yesNo[text] ?? text) : "None"])} />
    </SelectField>
  );
}
