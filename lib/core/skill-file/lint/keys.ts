import { error, replaceWith, warning } from "../diagnostics";
import { FRONTMATTER_KEYS, type FrontmatterKey } from "../fields/keys";
import { isTierKey, TIER_KEY } from "../fields/stray-tiers";
import type { ParsedSkill } from "../parse-skill";
import { quoted } from "../text";
import type { Diagnostic } from "../types";
import type { YamlMap, YamlNode } from "../yaml/tree";
import { likelyMeant } from "./spelling";

/** The known keys of each map, by the map's path, as in "lq_ai/columns/[]". */
const KEYS_BY_PARENT = new Map<string, Map<string, FrontmatterKey>>();
for (const key of FRONTMATTER_KEYS) {
  const parent = key.path.slice(0, -1).join("/");
  const siblings = KEYS_BY_PARENT.get(parent) ?? new Map<string, FrontmatterKey>();
  KEYS_BY_PARENT.set(parent, siblings.set(key.path.at(-1) ?? "", key));
}
// Its keys are the author's own, so none of them is a typo.
KEYS_BY_PARENT.delete("metadata");

/** Real keys of other tools that happen to be a slip or two away from one of ours. */
const NOT_TYPOS = new Set([
  "created",
  "updated",
  "sources",
  "outputs",
  "disallowed-tools",
  "disallowedTools",
]);

const ONLY_HERE = "applies in Deskbook, but other tools will miss it";

const OTHER_LEVEL = new Map([
  ["", { parent: "lq_ai", remedy: "Move it under lq_ai, indented." }],
  ["lq_ai", { parent: "", remedy: "Move it out of lq_ai, to the left margin." }],
]);

/** Unknown keys are kept without comment, unless they seem meant as a known one. */
export function* checkKeys({ yaml }: ParsedSkill): Generator<Diagnostic> {
  if (yaml) yield* checkNode(yaml, []);
}

function* checkNode(node: YamlNode, path: string[]): Generator<Diagnostic> {
  if (node.aliasOf) return;
  if (node.kind === "list") {
    for (const item of node.items) yield* checkNode(item, [...path, "[]"]);
  }
  const known = KEYS_BY_PARENT.get(path.join("/"));
  if (node.kind !== "map" || !known) return;
  for (const [name, { key, value }] of node.entries) {
    if (known.has(name)) yield* checkNode(value, [...path, name]);
    else if (!NOT_TYPOS.has(name)) yield* checkUnknownKey(key, node, known, path.join("/"));
  }
}

function* checkUnknownKey(
  key: YamlNode,
  map: YamlMap,
  known: Map<string, FrontmatterKey>,
  parent: string,
): Generator<Diagnostic> {
  const isTier = isTierKey(key.text);
  const isInList = parent.includes("[]");
  const stillApplies = isTier && !isInList;
  const other = OTHER_LEVEL.get(parent);
  const misplaced = other && KEYS_BY_PARENT.get(other.parent)?.get(key.text);
  if (misplaced) {
    const effect = stillApplies ? ONLY_HERE : "has no effect here";
    const message = `${quoted(key.text)} ${effect}. ${other.remedy}`;
    yield warning("misplaced_key", misplaced.field, key.range, message);
    return;
  }

  const meant = isTier && known.has(TIER_KEY) ? TIER_KEY : likelyMeant(key.text, known.keys());
  if (meant === undefined) return;
  const effect = stillApplies ? ONLY_HERE : "is not a setting, so it has no effect";
  const message = `${quoted(key.text)} ${effect}. Did you mean ${quoted(meant)}?`;
  const fix = map.entries.has(meant)
    ? undefined
    : replaceWith(`Change to ${meant}`, key.range, meant);
  // A column's tier must not be saved in a form that has no effect.
  const report = isTier && isInList ? error : warning;
  yield report("misspelt_key", known.get(meant)?.field ?? "frontmatter", key.range, message, fix);
}
