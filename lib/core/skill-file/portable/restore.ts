import { parseForEditing, rewriteFrontmatter } from "../edit/rewrite";
import { findFences } from "../fences";
import { FIELD_NAMES, fieldNode, pathIn, pathsOf } from "../fields/locate";
import type { TextRange } from "../types";
import { copyOf, entriesOf, sameMembers, withValue } from "../yaml/draft";
import { readYaml } from "../yaml/read";
import { type KeyPath, nodeAt, type YamlNode } from "../yaml/tree";
import { unescapeAmounts } from "./amounts";
import { withWideBrackets } from "./claude";
import {
  AMOUNTS_KEY,
  exportedSettings,
  MAX_EXPORTED_FRONTMATTER,
  ORIGINAL_KEY,
  type TextMap,
} from "./format";

const ORIGINAL_PATH = ["metadata", ORIGINAL_KEY];
const AMOUNTS_PATH = ["metadata", AMOUNTS_KEY];

/** Each change to a map copies it, so thousands of them would be slow. No person makes as many. */
const MAX_CHANGES = 500;

interface Change {
  path: KeyPath;
  /** Undefined when the setting was removed. */
  value: YamlNode | undefined;
}

/**
 * The skill that a portable export was made from, with any edits made to the export since. Null
 * for any other text. Throws a SkillEditError if the original is damaged or the edits pass a limit.
 */
export function restorePortable(source: string): string | null {
  const exported = readExport(source);
  if (!exported) return null;

  const { range, root } = exported;
  const restored =
    source.slice(0, range.from) + exported.original + withOwnAmounts(source.slice(range.to), root);
  const original = parseForEditing(restored);
  // A fence inside the original would slip the text after it into the instructions.
  const isWhole = original.frontmatterRange.to === range.from + exported.original.length;
  if (!isWhole || original.fields.name === "") return null;

  const changes = [...changesFrom(exportedSettings(original), root, [])];
  if (changes.length === 0) return restored;
  if (changes.length > MAX_CHANGES) return null;

  let draft = entriesOf(original.yaml);
  for (const { path, value } of changes) {
    draft = withValue(draft, placeIn(original.yaml, path), value && copyOf(value));
  }
  return rewriteFrontmatter(original, draft);
}

function readExport(source: string): { range: TextRange; root: YamlNode; original: string } | null {
  const { opening, closing } = findFences(source);
  if (!opening || !closing) return null;
  const range = { from: opening.next, to: closing.from };
  const frontmatter = source.slice(range.from, range.to);
  if (frontmatter.length > MAX_EXPORTED_FRONTMATTER) return null;
  if (!frontmatter.includes(ORIGINAL_KEY)) return null;

  const { root, fault } = readYaml(source, range);
  const stored = nodeAt(root, ORIGINAL_PATH);
  if (fault || stored?.kind !== "scalar") return null;
  // A tool that rewrites the file may trim the text.
  return { range, root, original: stored.text.endsWith("\n") ? stored.text : `${stored.text}\n` };
}

function withOwnAmounts(body: string, root: YamlNode): string {
  const escaped = nodeAt(root, AMOUNTS_PATH);
  if (escaped?.kind !== "scalar") return body;
  return unescapeAmounts({ body, record: escaped.text });
}

function* changesFrom(
  exported: TextMap | string | undefined,
  current: YamlNode | undefined,
  path: KeyPath,
): Generator<Change> {
  if (sameMembers(path, ORIGINAL_PATH) || sameMembers(path, AMOUNTS_PATH)) return;
  if (current?.kind === "map" && typeof exported !== "string") {
    for (const key of new Set([...(exported?.keys() ?? []), ...current.entries.keys()])) {
      yield* changesFrom(exported?.get(key), nodeAt(current, [key]), [...path, key]);
    }
    return;
  }
  const isSame =
    typeof exported === "string" &&
    current?.kind === "scalar" &&
    // Earlier exports have the description's own brackets.
    withWideBrackets(current.text.trim()) === withWideBrackets(exported.trim());
  if (!isSame) yield { path, value: current };
}

/** A new `metadata.version` has to replace `lq_ai.version`, which would otherwise hide it. */
function placeIn(original: YamlNode | undefined, path: KeyPath): KeyPath {
  const field = FIELD_NAMES.find((name) => pathsOf(name).some((own) => sameMembers(own, path)));
  return field && fieldNode(original, field) ? pathIn(original, field) : path;
}
