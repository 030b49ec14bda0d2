import type { FieldName, SkillPart } from "../types";
import type { KeyPath } from "../yaml/tree";
import { FIELDS, FLAG, type KeyFacts, TIERS } from "./field-table";
import { FIELD_NAMES, homeOf, pathsOf } from "./locate";

export interface FrontmatterKey {
  /** Keys from the top, with "[]" for any item of a list: `["lq_ai", "columns", "[]", "name"]`. */
  path: KeyPath;
  /** One line, in plain words. */
  help: string;
  /** Values to suggest. Others may be valid too. */
  values: readonly string[];
  field: SkillPart;
  /** Read like its usual spelling or place, but not to be offered for new text. */
  alternative: boolean;
}

export const RESOURCE_TYPES = ["text", "executable", "binary"];

const INPUT_KEYS: Record<string, KeyFacts> = {
  name: { help: "What the instructions call this input, as in {{name}}." },
  type: {
    help: "The kind of answer to ask for.",
    values: ["text", "document", "enum", "boolean", "integer", "structured"],
  },
  description: { help: "What the user should provide, and what difference it makes." },
  default: { help: "The answer to assume when the user gives none." },
  values: { help: "The choices to offer." },
  enum: { help: "The choices to offer. The same as values." },
};

const COLUMN_KEYS: Record<string, KeyFacts> = {
  name: { help: "The column's heading." },
  query: { help: "The question to ask of each document." },
  ensemble_verification: {
    help: "When true, several models check this column's citations.",
    values: FLAG,
  },
  minimum_inference_tier: {
    help: "A more confidential tier for this column alone.",
    values: TIERS,
  },
};

/** Keys that are kept and checked, but are no field of the model. */
const OTHER_KEYS: Record<string, KeyFacts> = {
  lq_ai: { help: "The settings for legal work: title, inputs, output and confidentiality." },
  metadata: { help: "Notes of your own, as names and text." },
  created_at: { help: "When the skill was first made." },
  updated_at: { help: "When the skill last changed." },
  source: {
    help: "Whether a model or a person first wrote the skill.",
    values: ["auto", "manual"],
  },
  resources: { help: "The files that came with an extracted skill." },
  "resources.[].path": { help: "Where the file is, inside the skill." },
  "resources.[].type": { help: "What kind of file it is.", values: RESOURCE_TYPES },
  "lq_ai.capabilities": { help: "Saved work and scripts, which an operator must enable." },
  "lq_ai.capabilities.workspace_version": {
    help: "Raise this number to start the skill's saved work afresh.",
  },
  "lq_ai.capabilities.scripts": { help: "The scripts in scripts/ that the model may ask to run." },
  "lq_ai.capabilities.scripts.[].name": { help: "The script's file name, without .py." },
  "lq_ai.capabilities.scripts.[].description": { help: "What the script does." },
};

function nestedKeys(field: FieldName): Record<string, KeyFacts> {
  const under = (prefix: string, keys: Record<string, KeyFacts>): Record<string, KeyFacts> =>
    Object.fromEntries(Object.entries(keys).map(([key, facts]) => [`${prefix}.${key}`, facts]));

  if (field === "columns") return under("[]", COLUMN_KEYS);
  if (field !== "inputs") return {};
  return {
    required: { help: "Inputs that the skill cannot do without." },
    optional: { help: "Inputs that sharpen the analysis when given." },
    ...under("required.[]", INPUT_KEYS),
    ...under("optional.[]", INPUT_KEYS),
  };
}

function keysUnder(
  parent: KeyPath,
  keys: Record<string, KeyFacts>,
  shared: Pick<FrontmatterKey, "field" | "alternative">,
): FrontmatterKey[] {
  return Object.entries(keys).map(([key, { help, values = [] }]) => {
    return { path: [...parent, ...key.split(".")], help, values, ...shared };
  });
}

/** Every key that means something, for spotting typos and for an editor's completion and help. */
export const FRONTMATTER_KEYS: readonly FrontmatterKey[] = [
  ...FIELD_NAMES.flatMap((field) =>
    pathsOf(field).flatMap((path) => {
      const shared = { field, alternative: path !== homeOf(field) };
      const { help, values = [] } = FIELDS[field];
      return [{ path, help, values, ...shared }, ...keysUnder(path, nestedKeys(field), shared)];
    }),
  ),
  ...keysUnder([], OTHER_KEYS, { field: "frontmatter", alternative: false }),
];
