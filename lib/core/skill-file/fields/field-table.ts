import type { FieldName } from "../types";
import type { KeyPath } from "../yaml/tree";

export interface KeyFacts {
  help: string;
  values?: readonly string[];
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

/** Every place where a field is read, the strongest first. */
export const FIELDS: Record<FieldName, KeyFacts & { paths: KeyPath[] }> = {
  name: {
    paths: top("name"),
    help: "The skill's short name: lower-case letters, digits and hyphens.",
  },
  description: {
    paths: top("description"),
    help: "What the skill does and when to use it. The model chooses skills by this.",
  },
  license: {
    paths: top("license"),
    help: "The terms on which others may use this skill.",
    values: ["Apache-2.0", "MIT", "CC-BY-4.0", "Proprietary"],
  },
  compatibility: {
    paths: top("compatibility"),
    help: "Anything the skill needs from the tool that runs it.",
  },
  category: { paths: top("category"), help: "A heading under which tools list the skill." },
  whenToUse: {
    paths: anySpelling("when-to-use"),
    help: "More about the requests that call for this skill.",
  },
  argumentHint: {
    paths: anySpelling("argument-hint"),
    help: "A reminder of what to type after the skill's name.",
  },
  allowedTools: {
    paths: anySpelling("allowed-tools"),
    help: "Tools that the model may use with this skill, where available.",
  },
  disableModelInvocation: {
    paths: anySpelling("disable-model-invocation"),
    help: "When true, the model never picks this skill by itself.",
    values: FLAG,
  },
  userInvocable: {
    paths: anySpelling("user-invocable"),
    help: "When false, people cannot pick this skill. Only the model can.",
    values: FLAG,
  },
  alwaysApply: {
    paths: anySpelling("always-apply"),
    help: "When true, the skill applies to every message.",
    values: FLAG,
  },
  title: { paths: anywhere("title"), help: "The name that people see." },
  version: {
    paths: anywhere("version"),
    help: "Three numbers that label this edition, such as 1.0.0.",
    values: ["1.0.0"],
  },
  author: { paths: anywhere("author"), help: "Who wrote the skill and stands behind it." },
  tags: {
    paths: anywhere("tags"),
    help: "Three to six lower-case words that help people find the skill.",
  },
  jurisdiction: {
    paths: anywhere("jurisdiction"),
    help: "The law that the skill is written for.",
    values: ["us", "eu", "global", "regime-aware", "other"],
  },
  triggerExamples: {
    paths: lq("trigger_examples"),
    help: "Requests, as someone would type them, that call for this skill.",
  },
  inputs: { paths: [["inputs"], ["lq_ai", "inputs"]], help: "What the user is asked to provide." },
  outputFormat: {
    paths: lq("output_format"),
    help: "The form of the answer. A table needs columns.",
    values: ["report", "table", "issues_list", "redline"],
  },
  columns: {
    paths: lq("columns"),
    help: "The questions that a table answers about each document.",
  },
  minimumInferenceTier: {
    paths: lq("minimum_inference_tier"),
    help: "The least confidential tier of model allowed: 1 is local hardware, 5 a consumer service.",
    values: TIERS,
  },
  toolUsage: {
    paths: lq("tool_usage"),
    help: "Connectors that the skill relies on, so that missing ones can be shown.",
  },
  ensembleVerification: {
    paths: lq("ensemble_verification"),
    help: "When true, several models check each citation.",
    values: FLAG,
  },
  useOrganizationProfile: {
    paths: lq("use_organization_profile"),
    help: "When false, the skill runs without the Organization Profile.",
    values: FLAG,
  },
  isOrganizationProfile: {
    paths: lq("is_organization_profile"),
    help: "True only for the skill that describes the organization itself.",
    values: FLAG,
  },
  selfImprovement: {
    paths: lq("self_improvement"),
    help: "Kept for other tools. A skill never rewrites itself here.",
    values: FLAG,
  },
};
