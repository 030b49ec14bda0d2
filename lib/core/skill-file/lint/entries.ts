import { error, warning } from "../diagnostics";
import { columnEntries, type Entry, inputEntries, nameNode } from "../fields/entries";
import { fieldNode } from "../fields/locate";
import type { ParsedSkill } from "../parse-skill";
import { quoted } from "../text";
import type { Diagnostic, SkillInput, TextRange } from "../types";
import { hasValue, nodeAt } from "../yaml/tree";
import { replaceScalar } from "./fixes";
import { fieldRange, valueRange } from "./places";
import { checkFlag, checkList, checkText, checkTextList, checkTier, isTier } from "./settings";

export function* checkInputs(skill: ParsedSkill): Generator<Diagnostic> {
  const inputs = fieldNode(skill.yaml, "inputs");
  if (inputs && hasValue(inputs) && inputs.kind !== "map" && inputs.text !== "[]") {
    const message = "These inputs are ignored. List each one under “required:” or “optional:”.";
    yield warning("wrong_type", "inputs", inputs.head, message);
  }
  for (const list of ["required", "optional"]) yield* checkList(nodeAt(inputs, [list]), "inputs");

  const entries = inputEntries(inputs);
  yield* checkNames(entries, "input");
  for (const entry of entries) yield* checkInput(entry);
}

function* checkInput({ node, value: input }: Entry<SkillInput>): Generator<Diagnostic> {
  yield* checkText(nodeAt(node, ["description"]), "inputs");
  for (const key of ["values", "enum"]) yield* checkTextList(nodeAt(node, [key]), "inputs");

  const rangeOf = (key: string): TextRange => valueRange(nodeAt(node, [key]) ?? node);
  if (input.type === "enum" && input.choices.length === 0) {
    const message = `List the choices for ${quoted(input.name)}.`;
    yield warning("enum_without_choices", "inputs", rangeOf("type"), message);
  }
  const expected = expectedDefault(input);
  if (expected) {
    const message = `Make the default for ${quoted(input.name)} ${expected}.`;
    yield warning("invalid_default", "inputs", rangeOf("default"), message);
  }
}

/** What the default should have been, or null if it will do. */
function expectedDefault({ type, choices, default: text }: SkillInput): string | null {
  if (!text) return null;
  if (type === "boolean" && !/^(?:true|false)$/i.test(text)) return "true or false";
  if (type === "integer" && !/^[+-]?\d+$/.test(text)) return "a whole number";
  if (type === "enum" && choices.length > 0 && !choices.includes(text)) return "one of its choices";
  return null;
}

export function* checkColumns(skill: ParsedSkill): Generator<Diagnostic> {
  const columns = fieldNode(skill.yaml, "columns");
  const entries = columnEntries(columns);
  yield* checkList(columns, "columns");
  if (skill.fields.outputFormat === "table" && entries.length === 0) {
    const message = "Add at least one column to the table, or choose another output format.";
    yield error("table_without_columns", "columns", fieldRange(skill, "outputFormat"), message);
  }

  yield* checkNames(entries, "column");
  const floor = skill.fields.minimumInferenceTier;
  for (const { node, value: column } of entries) {
    if (column.query.trim() === "") {
      const range = valueRange(nodeAt(node, ["query"]) ?? nameNode(node) ?? node);
      const which = column.name.trim() === "" ? "this column" : `the column ${quoted(column.name)}`;
      const message = `Write the question that ${which} answers.`;
      yield error("missing_column_query", "columns", range, message);
    }
    yield* checkFlag(nodeAt(node, ["ensemble_verification"]), "columns");

    const tier = nodeAt(node, ["minimum_inference_tier"]);
    yield* checkTier(tier, "columns");
    if (
      tier &&
      isTier(floor) &&
      isTier(column.minimumInferenceTier) &&
      column.minimumInferenceTier > floor
    ) {
      const message = `A column cannot be less confidential than its skill, so tier ${floor} will apply to ${quoted(column.name)}.`;
      const fix = replaceScalar(`Change to ${floor}`, tier, floor);
      yield warning("column_tier_looser", "columns", tier.range, message, fix);
    }
  }
}

function* checkNames(
  entries: Entry<{ name: string }>[],
  noun: "input" | "column",
): Generator<Diagnostic> {
  const seen = new Set<string>();
  for (const { node, value } of entries) {
    const name = value.name.trim();
    const range = valueRange(nameNode(node) ?? node);
    if (name === "") {
      const message = `Give this ${noun} a name, or remove it.`;
      yield error(`missing_${noun}_name`, `${noun}s`, range, message);
    } else if (seen.has(name)) {
      const message = `Another ${noun} is already called ${quoted(name)}. Rename one of them.`;
      yield error(`duplicate_${noun}_name`, `${noun}s`, range, message);
    }
    seen.add(name);
  }
}
