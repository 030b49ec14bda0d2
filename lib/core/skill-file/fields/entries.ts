import type { InputType, SkillColumn, SkillInput } from "../types";
import { type Draft, type DraftMap, entriesOf, sameMembers } from "../yaml/draft";
import { hasValue, itemsOf, nodeAt, toJson, type YamlNode } from "../yaml/tree";
import { type Codec, readFlag, readNumber, readText, splitOnCommas, textList } from "./codec";
import { matchEntries } from "./match-entries";

const INPUT_TYPES = new Map<string, InputType>([
  ["document", "document"],
  ["file", "document"],
  ["enum", "enum"],
  ["boolean", "boolean"],
  ["integer", "integer"],
  ["structured", "structured"],
]);

const choiceList = textList(splitOnCommas);

/** An input or column with the node that it was read from. */
export interface Entry<T> {
  node: YamlNode;
  value: T;
}

/** The required inputs, then the optional ones. The format has no way to interleave them. */
export function inputEntries(inputs: YamlNode | undefined): Entry<SkillInput>[] {
  return ["required", "optional"].flatMap((list) =>
    itemsOf(nodeAt(inputs, [list])).map((node) => ({
      node,
      value: readInput(node, list === "required"),
    })),
  );
}

export function columnEntries(columns: YamlNode | undefined): Entry<SkillColumn>[] {
  return itemsOf(columns).map((node) => ({ node, value: readColumn(node) }));
}

/** An entry is a map with a `name`, or just the name. */
export function nameNode(entry: YamlNode): YamlNode | undefined {
  return entry.kind === "map" ? nodeAt(entry, ["name"]) : entry;
}

export const inputList: Codec<SkillInput[]> = {
  read: (node) => inputEntries(node).map((entry) => entry.value),
  write(inputs, previous) {
    const lists = entriesOf(previous);
    const ordered = inputs.toSorted((a, b) => Number(b.required) - Number(a.required));
    const matched = matchEntries(inputEntries(previous), ordered);
    for (const list of ["required", "optional"]) {
      const items = matched
        .filter(({ value }) => value.required === (list === "required"))
        .map(({ value, before }) => writeInput(value, before));
      if (sameMembers(items, itemsOf(nodeAt(previous, [list])))) continue;
      setOrDelete(lists, list, items.length > 0 ? items : undefined);
    }
    return lists.size > 0 ? lists : undefined;
  },
};

export const columnList: Codec<SkillColumn[]> = {
  read: (node) => columnEntries(node).map((entry) => entry.value),
  write(columns, previous) {
    if (columns.length === 0) return undefined;
    const matched = matchEntries(columnEntries(previous), columns);
    return matched.map(({ value, before }) => writeColumn(value, before));
  },
};

function readInput(node: YamlNode, required: boolean): SkillInput {
  const input: SkillInput = {
    name: readText(nameNode(node)),
    required,
    type: INPUT_TYPES.get(readText(nodeAt(node, ["type"]))) ?? "text",
    choices: choiceList.read(nodeAt(node, [choicesKey(node)])),
  };
  const description = nodeAt(node, ["description"]);
  if (hasValue(description)) input.description = readText(description);
  const fallback = nodeAt(node, ["default"]);
  if (fallback && hasValue(fallback)) {
    const isBlock = fallback.kind !== "scalar" && !fallback.flow;
    input.default = isBlock ? JSON.stringify(toJson(fallback)) : fallback.text;
  }
  return input;
}

function readColumn(node: YamlNode): SkillColumn {
  const column: SkillColumn = {
    name: readText(nameNode(node)),
    query: readText(nodeAt(node, ["query"])),
  };
  const verification = readFlag(nodeAt(node, ["ensemble_verification"]));
  if (verification !== undefined) column.ensembleVerification = verification;
  const tier = readNumber(nodeAt(node, ["minimum_inference_tier"]));
  if (tier !== undefined) column.minimumInferenceTier = tier;
  return column;
}

function writeInput(input: SkillInput, before: Entry<SkillInput> | undefined): Draft {
  const old = before?.value;
  const changes: Changes = [];
  if (input.name !== old?.name) changes.push(["name", input.name]);
  if (input.type !== old?.type) changes.push(["type", input.type]);
  if (input.description !== old?.description) changes.push(["description", input.description]);
  if (!sameMembers(input.choices, old?.choices ?? [])) {
    const key = choicesKey(before?.node);
    changes.push([key, choiceList.write(input.choices, nodeAt(before?.node, [key]))]);
    if (input.choices.length === 0) changes.push(["enum", undefined]);
  }
  if (input.default !== old?.default) changes.push(["default", typedDefault(input)]);
  return changeEntry(before?.node, changes);
}

function writeColumn(column: SkillColumn, before: Entry<SkillColumn> | undefined): Draft {
  const old = before?.value;
  const changes: Changes = [];
  if (column.name !== old?.name) changes.push(["name", column.name]);
  if (column.query !== old?.query) changes.push(["query", column.query]);
  if (column.ensembleVerification !== old?.ensembleVerification) {
    changes.push(["ensemble_verification", column.ensembleVerification]);
  }
  if (column.minimumInferenceTier !== old?.minimumInferenceTier) {
    changes.push(["minimum_inference_tier", column.minimumInferenceTier]);
  }
  return changeEntry(before?.node, changes);
}

type Changes = [key: string, value: Draft | undefined][];

function changeEntry(node: YamlNode | undefined, changes: Changes): Draft {
  if (node && changes.length === 0) return node;
  const isBareName = node !== undefined && node.kind !== "map";
  const entries: DraftMap = isBareName ? new Map([["name", readText(node)]]) : entriesOf(node);
  for (const [key, value] of changes) setOrDelete(entries, key, value);
  return isBareName && entries.size === 1 ? (entries.get("name") ?? "") : entries;
}

function setOrDelete(entries: DraftMap, key: string, value: Draft | undefined): void {
  if (value === undefined) entries.delete(key);
  else entries.set(key, value);
}

function choicesKey(input: YamlNode | undefined): string {
  return nodeAt(input, ["enum"]) && !hasValue(nodeAt(input, ["values"])) ? "enum" : "values";
}

/** Other tools expect `default: true` and `default: 30` rather than the same in quotes. */
function typedDefault({ type, default: text }: SkillInput): Draft | undefined {
  if (type === "boolean" && (text === "true" || text === "false")) return text === "true";
  if (type === "integer" && text !== undefined && /^(?:0|-?[1-9]\d{0,14})$/.test(text))
    return Number(text);
  return text;
}
