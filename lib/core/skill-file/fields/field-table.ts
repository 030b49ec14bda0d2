import type { KeyPath } from "../yaml/tree";
import {
  type Codec,
  flag,
  optionalNumber,
  optionalText,
  requiredText,
  splitOnCommas,
  splitTools,
  textList,
} from "./codec";
import { columnList, inputList } from "./entries";

export interface KeyFacts {
  help: string;
  values?: readonly string[];
}

interface Field<Value> extends KeyFacts {
  /** What to call it in a redline or a conflict. */
  label: string;
  codec: Codec<Value>;
  /** Every place where it is read, the strongest first. */
  paths: KeyPath[];
}

export const FLAG = ["true", "false"];
export const TIERS = ["1", "2", "3", "4", "5"];

const top = (key: string): KeyPath[] => [[key]];
const lq = (key: string): KeyPath[] => [["lq_ai", key]];
const anywhere = (key: string): KeyPath[] => [["lq_ai", key], [key], ["metadata", key]];
const anySpelling = (key: string): KeyPath[] => [
  [key],
  [key.replaceAll("-", "_")],
  [key.replace(/-(.)/g, (_hyphen, letter: string) => letter.toUpperCase())],
];

function onOrOff(fallback: boolean): Pick<Field<boolean>, "codec" | "values"> {
  return { codec: flag(fallback), values: FLAG };
}

const TABLE = {
  name: {
    label: "Short name",
    codec: requiredText,
    paths: top("name"),
    help: "The skill's short name: lower-case letters, digits and hyphens.",
  },
  description: {
    label: "Description",
    codec: requiredText,
    paths: top("description"),
    help: "What the skill does and when to use it. The model chooses skills by this.",
  },
  license: {
    label: "License",
    codec: optionalText,
    paths: top("license"),
    help: "The terms on which others may use this skill.",
    values: ["Apache-2.0", "MIT", "CC-BY-4.0", "Proprietary"],
  },
  compatibility: {
    label: "Compatibility",
    codec: optionalText,
    paths: top("compatibility"),
    help: "Anything the skill needs from the tool that runs it.",
  },
  category: {
    label: "Category",
    codec: optionalText,
    paths: top("category"),
    help: "A heading under which tools list the skill.",
  },
  whenToUse: {
    label: "When to use it",
    codec: optionalText,
    paths: anySpelling("when-to-use"),
    help: "More about the requests that call for this skill.",
  },
  argumentHint: {
    label: "Hint after the skill’s name",
    codec: optionalText,
    paths: anySpelling("argument-hint"),
    help: "A reminder of what to type after the skill's name.",
  },
  allowedTools: {
    label: "Allowed tools",
    codec: textList(splitTools),
    paths: anySpelling("allowed-tools"),
    help: "Tools that the model may use with this skill, where available.",
  },
  disableModelInvocation: {
    label: "Never chosen by the model",
    ...onOrOff(false),
    paths: anySpelling("disable-model-invocation"),
    help: "When true, the model never picks this skill by itself.",
  },
  userInvocable: {
    label: "People can choose it",
    ...onOrOff(true),
    paths: anySpelling("user-invocable"),
    help: "When false, people cannot pick this skill. Only the model can.",
  },
  alwaysApply: {
    label: "Applies to every message",
    ...onOrOff(false),
    paths: anySpelling("always-apply"),
    help: "When true, the skill applies to every message.",
  },
  title: {
    label: "Title",
    codec: optionalText,
    paths: anywhere("title"),
    help: "The name that people see.",
  },
  version: {
    label: "Version",
    codec: optionalText,
    paths: anywhere("version"),
    help: "Three numbers that label this edition, such as 1.0.0.",
    values: ["1.0.0"],
  },
  author: {
    label: "Author",
    codec: optionalText,
    paths: anywhere("author"),
    help: "Who wrote the skill and stands behind it.",
  },
  tags: {
    label: "Tags",
    codec: textList(splitOnCommas),
    paths: anywhere("tags"),
    help: "Three to six lower-case words that help people find the skill.",
  },
  jurisdiction: {
    label: "Jurisdiction",
    codec: optionalText,
    paths: anywhere("jurisdiction"),
    help: "The law that the skill is written for.",
    values: ["us", "eu", "global", "regime-aware", "other"],
  },
  triggerExamples: {
    label: "Example requests",
    codec: textList((text) => [text]),
    paths: lq("trigger_examples"),
    help: "Requests, as someone would type them, that call for this skill.",
  },
  inputs: {
    label: "Inputs",
    codec: inputList,
    paths: [["inputs"], ["lq_ai", "inputs"]],
    help: "What the user is asked to provide.",
  },
  outputFormat: {
    label: "Output format",
    codec: optionalText,
    paths: lq("output_format"),
    help: "The form of the answer. A table needs columns.",
    values: ["report", "table", "issues_list", "redline"],
  },
  columns: {
    label: "Table columns",
    codec: columnList,
    paths: lq("columns"),
    help: "The questions that a table answers about each document.",
  },
  minimumInferenceTier: {
    label: "Confidentiality tier",
    codec: optionalNumber,
    paths: lq("minimum_inference_tier"),
    help: "The least confidential tier of model allowed: 1 is local hardware, 5 a consumer service.",
    values: TIERS,
  },
  toolUsage: {
    label: "Connectors",
    codec: textList(splitOnCommas),
    paths: lq("tool_usage"),
    help: "Connectors that the skill relies on, so that missing ones can be shown.",
  },
  ensembleVerification: {
    label: "Check citations with several models",
    ...onOrOff(false),
    paths: lq("ensemble_verification"),
    help: "When true, several models check each citation.",
  },
  useOrganizationProfile: {
    label: "Use the Organization Profile",
    ...onOrOff(true),
    paths: lq("use_organization_profile"),
    help: "When false, the skill runs without the Organization Profile.",
  },
  isOrganizationProfile: {
    label: "Is the Organization Profile",
    ...onOrOff(false),
    paths: lq("is_organization_profile"),
    help: "True only for the skill that describes the organization itself.",
  },
  selfImprovement: {
    label: "Self-improvement",
    ...onOrOff(false),
    paths: lq("self_improvement"),
    help: "Kept for other tools. A skill never rewrites itself here.",
  },
};

export type FieldName = keyof typeof TABLE;

/** The four frontmatter dialects as one model, with defaults applied. Absent text is "". */
export type SkillFields = { [K in FieldName]: ReturnType<(typeof TABLE)[K]["codec"]["read"]> };

export const FIELDS: { [K in FieldName]: Field<SkillFields[K]> } = TABLE;
