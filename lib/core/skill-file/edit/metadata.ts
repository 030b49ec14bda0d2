import { FIELD_NAMES, pathsOf } from "../fields/locate";
import type { ParsedSkill } from "../parse-skill";
import { withValue } from "../yaml/draft";
import { nodeAt } from "../yaml/tree";
import { parseForEditing, rewriteFrontmatter } from "./rewrite";

const FIELD_KEYS = new Set(
  FIELD_NAMES.flatMap(pathsOf).flatMap(([parent, key]) => (parent === "metadata" ? [key] : [])),
);

/** The author's own text entries under `metadata`: not lists, maps or those read as fields. */
export function readMetadata(skill: ParsedSkill): [key: string, text: string][] {
  const metadata = nodeAt(skill.yaml, ["metadata"]);
  if (metadata?.kind !== "map") return [];
  return [...metadata.entries]
    .filter(([key, { value }]) => value.kind === "scalar" && !FIELD_KEYS.has(key))
    .map(([key, { value }]) => [key, value.text]);
}

/** Whether an entry could be added under this key without replacing or hiding anything. */
export function isFreeMetadataKey(skill: ParsedSkill, key: string): boolean {
  return key !== "" && !FIELD_KEYS.has(key) && !nodeAt(skill.yaml, ["metadata", key]);
}

/** Sets one entry under `metadata`, or removes it when the text is undefined. */
export function setMetadata(source: string, key: string, text: string | undefined): string {
  const skill = parseForEditing(source);
  return rewriteFrontmatter(skill, withValue(skill.yaml, ["metadata", key], text));
}
