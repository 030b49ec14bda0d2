import type { ParsedSkill } from "../parse-skill";
import { draftFromJson, entriesOf, withValue } from "../yaml/draft";
import { type Json, nodeAt, toJson, type YamlNode } from "../yaml/tree";
import { parseForEditing, rewriteFrontmatter } from "./rewrite";

/** The `lq_ai` keys that the REST API carries as fields of their own. */
const OWN_FIELDS = new Set(["title", "version", "tags"]);

/** The `lq_ai` keys other than title, version and tags, as JSON-safe data. */
export function readExtra(skill: ParsedSkill): Record<string, unknown> {
  return partOf(jsonOf(nodeAt(skill.yaml, ["lq_ai"])), (key) => !OWN_FIELDS.has(key));
}

/** Replaces the keys that `readExtra` returns. A title, version or tags in `extra` is ignored. */
export function setExtra(source: string, extra: Record<string, unknown>): string {
  const skill = parseForEditing(source);
  const previous = nodeAt(skill.yaml, ["lq_ai"]);
  const given = JSON.parse(JSON.stringify(extra)) as Record<string, Json>;
  const wanted = {
    ...partOf(jsonOf(previous), (key) => OWN_FIELDS.has(key)),
    ...partOf(given, (key) => !OWN_FIELDS.has(key)),
  };

  const draft = draftFromJson(wanted, previous);
  const isEmpty = entriesOf(draft).size === 0;
  if (draft === previous || (isEmpty && entriesOf(previous).size === 0)) return source;
  return rewriteFrontmatter(skill, withValue(skill.yaml, ["lq_ai"], isEmpty ? undefined : draft));
}

function jsonOf(node: YamlNode | undefined): Record<string, Json> {
  return node?.kind === "map" ? (toJson(node) as Record<string, Json>) : {};
}

function partOf(data: Record<string, Json>, keep: (key: string) => boolean): Record<string, Json> {
  return Object.fromEntries(Object.entries(data).filter(([key]) => keep(key)));
}
