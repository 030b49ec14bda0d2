import type { ReactNode } from "react";
import { type FieldProps, Options, SelectField, TextAreaField, TextField } from "@/components/ui";
import { inputLabel } from "@/components/ui/format";
import {
  type InputProblem,
  type InputValues,
  type Material,
  takesDocument,
} from "@/lib/core/prompt/inputs";
import type { SkillInput } from "@/lib/core/skill-file";
import { DocumentInput, type Uploader } from "./document-input";

interface InputFormProps {
  inputs: SkillInput[];
  values: InputValues;
  problems: InputProblem[];
  material: Material;
  upload: Uploader;
  onChange: (name: string, value: string) => void;
}

/** The form that a skill's inputs describe. The optional ones are folded away, if any is required. */
export function InputForm(props: InputFormProps): ReactNode {
  const { inputs, values, problems } = props;
  const optional = inputs.filter(({ required }) => !required);
  const fields = (shown: SkillInput[]): ReactNode => (
    <div className="grid gap-x-5 gap-y-3.5 empty:hidden @lg:grid-cols-2">
      {shown.map((input) => (
        <InputControl
          key={input.name}
          {...props}
          input={input}
          value={asTyped(Object.hasOwn(values, input.name) ? values[input.name] : "")}
          field={{
            label: inputLabel(input.name),
            hint: input.description,
            error: problems.find((problem) => problem.input === input.name)?.message,
          }}
        />
      ))}
    </div>
  );
  const needsAttention = optional.some(({ name }) => problems.some(({ input }) => input === name));
  const startsOpen = needsAttention || optional.length === inputs.length;
  return (
    <div className="@container grid gap-2">
      {fields(inputs.filter(({ required }) => required))}
      {optional.length > 0 && (
        <details open={startsOpen || undefined}>
          <summary className="py-1 text-[13px] text-muted hover:text-ink">
            <span className="font-medium">Optional:</span>{" "}
            {optional.map(({ name }) => inputLabel(name)).join(", ")}
          </summary>
          <div className="mt-2">{fields(optional)}</div>
        </details>
      )}
    </div>
  );
}

function InputControl(
  props: InputFormProps & { input: SkillInput; value: string; field: FieldProps },
): ReactNode {
  const { input, value, field } = props;
  const set = (typed: string): void => props.onChange(input.name, typed);
  const control = { ...field, value, onValue: set };

  if (takesDocument(input)) {
    const alone =
      input.required && props.inputs.filter((i) => i.required && takesDocument(i)).length === 1;
    const { material, upload } = props;
    return (
      <DocumentInput {...{ field, value, material, upload }} takesAll={alone} onChange={set} />
    );
  }
  const choices = choicesOf(input);
  if (choices.size > 0) {
    const usual = input.default && (choices.get(input.default) ?? input.default);
    return (
      <SelectField {...control}>
        <option value="">
          {usual ? `Default: ${usual}` : input.required ? "Choose…" : "Not set"}
        </option>
        <Options of={[...choices]} />
      </SelectField>
    );
  }
  return input.type === "integer" ? (
    <TextField {...control} inputMode="numeric" placeholder={input.default} />
  ) : (
    <TextAreaField {...control} placeholder={input.default} style={{ minHeight: 0 }} />
  );
}

/** Each value with its label. */
function choicesOf({ type, choices }: SkillInput): Map<string, string> {
  if (choices.length > 0) return new Map(choices.map((choice) => [choice, inputLabel(choice)]));
  return new Map(type === "boolean" ? Object.entries({ true: "Yes", false: "No" }) : []);
}

function asTyped(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value ?? undefined) ?? "");
}
