import { FIELDS } from "../fields/field-table";
import { FIELD_NAMES } from "../fields/locate";
import { parseSkill } from "../parse-skill";
import type { FieldName, SkillColumn, SkillFields, SkillInput, SourceChanges } from "../types";

/** The settings that differ, in plain words, and both parts of the text as they are written. */
export function sourceChanges(before: string, after: string): SourceChanges {
  const [old, now] = [parseSkill(before), parseSkill(after)];
  return {
    fields: FIELD_NAMES.map((field) => ({
      label: FIELDS[field].label,
      before: inWords(old.fields, field),
      after: inWords(now.fields, field),
    })).filter((change) => change.before !== change.after),
    frontmatter: {
      before: before.slice(0, old.bodyRange.from),
      after: after.slice(0, now.bodyRange.from),
    },
    body: { before: old.body, after: now.body },
  };
}

function inWords(fields: SkillFields, field: FieldName): string {
  if (field === "inputs") return fields.inputs.map(describeInput).join("\n");
  if (field === "columns") return fields.columns.map(describeColumn).join("\n");
  const value = fields[field];
  if (Array.isArray(value)) return value.join(field === "triggerExamples" ? "\n" : ", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return String(value ?? "").trim();
}

function describeInput(input: SkillInput): string {
  const traits = [
    input.required ? "required" : "optional",
    input.choices.length > 0 ? `one of ${input.choices.join(", ")}` : input.type,
    input.default !== undefined && `by default ${input.default}`,
  ];
  return `${input.name} (${traits.filter(Boolean).join("; ")}) ${input.description ?? ""}`.trim();
}

function describeColumn(column: SkillColumn): string {
  const traits = [
    column.minimumInferenceTier && ` (tier ${column.minimumInferenceTier})`,
    column.ensembleVerification && " (checked by several models)",
  ];
  return `${column.name}${traits.filter(Boolean).join("")}: ${column.query}`.trim();
}
