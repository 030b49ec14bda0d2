import { error, replaceWith, warning } from "../diagnostics";
import { readFlag, readNumber, readText } from "../fields/codec";
import { RESOURCE_TYPES } from "../fields/keys";
import { FIELD_NAMES, fieldNode } from "../fields/locate";
import { strayTiers, tierMeant } from "../fields/stray-tiers";
import type { ParsedSkill } from "../parse-skill";
import { quoted } from "../text";
import type { Diagnostic, SkillPart } from "../types";
import { doubleQuoted } from "../yaml/scalars";
import { hasValue, itemsOf, nodeAt, type YamlNode } from "../yaml/tree";
import { replaceScalar } from "./fixes";
import { valueRange } from "./places";

const MEANS_TRUE = /^(?:true|yes|y|on|1)$/i;
const MEANS_FALSE = /^(?:false|no|n|off|0)$/i;

/** Checks that each setting holds the kind of value that its field expects. */
export function* checkSettings(skill: ParsedSkill): Generator<Diagnostic> {
  for (const field of FIELD_NAMES) {
    const node = fieldNode(skill.yaml, field);
    const value = skill.fields[field];
    if (field === "minimumInferenceTier") yield* checkTier(node, field);
    else if (typeof value === "boolean") yield* checkFlag(node, field);
    // Claude Code documents `argument-hint: [file]`, brackets and all.
    else if (field === "argumentHint" && value !== "") continue;
    else if (typeof value === "string") yield* checkText(node, field);
    else if (field !== "inputs" && field !== "columns") yield* checkTextList(node, field);
  }

  for (const { node } of strayTiers(skill.yaml)) {
    if (tierMeant(node) === undefined) yield* checkTier(node, "minimumInferenceTier");
  }

  for (const resource of itemsOf(nodeAt(skill.yaml, ["resources"]))) {
    const type = nodeAt(resource, ["type"]);
    if (!type || RESOURCE_TYPES.includes(readText(type))) continue;
    const message = "Set the resource's type to text, executable or binary.";
    yield error("unknown_resource_type", "frontmatter", valueRange(type), message);
  }
}

export function* checkFlag(node: YamlNode | undefined, field: SkillPart): Generator<Diagnostic> {
  if (!node || !hasValue(node) || readFlag(node) !== undefined) return;
  const meant = MEANS_TRUE.test(node.text);
  const isClear = meant || MEANS_FALSE.test(node.text);
  const fix = isClear ? replaceScalar(`Change to ${meant}`, node, meant) : undefined;
  const message = "Write true or false here, without quotation marks.";
  yield error("invalid_flag", field, node.range, message, fix);
}

export function isTier(value: number | null | undefined): value is number {
  return typeof value === "number" && [1, 2, 3, 4, 5].includes(value);
}

export function* checkTier(node: YamlNode | undefined, field: SkillPart): Generator<Diagnostic> {
  if (!node || !hasValue(node) || isTier(readNumber(node))) return;
  const meant = tierMeant(node);
  const fix = meant ? replaceScalar(`Change to ${meant}`, node, meant) : undefined;
  const message = "Choose a tier from 1 (most confidential) to 5, written as a plain number.";
  yield error("invalid_tier", field, node.range, message, fix);
}

export function* checkText(node: YamlNode | undefined, field: SkillPart): Generator<Diagnostic> {
  if (!node || node.kind === "scalar") return;
  const text = readText(node);
  if (text === "") {
    const message = "This is ignored, because it is not text. Write it as a single piece of text.";
    yield warning("wrong_type", field, node.range, message);
    return;
  }
  const message = `Other tools will not read ${quoted(text)} as text. Put quotation marks around it.`;
  const fix = replaceWith("Put the value in quotation marks", node.range, doubleQuoted(text));
  yield warning("unquoted_text", field, node.range, message, fix);
}

export function* checkTextList(
  node: YamlNode | undefined,
  field: SkillPart,
): Generator<Diagnostic> {
  if (node?.kind === "map") yield* checkList(node, field);
  for (const item of itemsOf(node)) {
    yield* checkText(item, field);
    if (item.kind === "scalar" && readText(item).trim() === "") {
      const message = "Fill in the empty entry, or remove it.";
      yield warning("empty_item", field, valueRange(item), message);
    }
  }
}

export function* checkList(node: YamlNode | undefined, field: SkillPart): Generator<Diagnostic> {
  if (!node || !hasValue(node) || node.kind === "list") return;
  const message = "Write this as a list, with each entry on a line that starts with a hyphen.";
  yield warning("wrong_type", field, node.range, message);
}
