import { FIELDS } from "../fields/field-table";
import { FIELD_NAMES } from "../fields/locate";
import type { FieldName, SkillColumn, SkillFields, SkillInput, SourceChanges } from "../types";

/** The settings that differ, in plain words. */
export function fieldChanges(before: SkillFields, after: SkillFields): SourceChanges["fields"] {
  return FIELD_NAMES.map((field) => ({
    label: FIELDS[field].label,
    before: inWords(before, field),
    after: inWords(after, field),
  })).filter((change) => change.before !== change.after);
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
