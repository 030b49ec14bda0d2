import { FIELD_NAMES, pathIn } from "@/lib/core/skill-file/fields/locate";
import { withValue } from "@/lib/core/skill-file/yaml/draft";
import { type KeyPath, nodeAt, type YamlNode } from "@/lib/core/skill-file/yaml/tree";
import { mapVersions, type Versions } from "../merge";
import type { Value } from "./values";

/**
 * Moves each field to the same key in all three versions. Otherwise a `title` from one side and an
 * `lq_ai.title` from the other would both be kept, and one would hide the other.
 */
export function alignFields(roots: Versions<YamlNode | undefined>): Versions<Value> {
  const moves = FIELD_NAMES.map((field) => {
    const { base, mine, theirs } = mapVersions(roots, (root) => {
      const path = pathIn(root, field);
      return nodeAt(root, path) && path;
    });
    return { field, target: mine === base ? (theirs ?? mine) : (mine ?? theirs) };
  });

  return mapVersions(roots, (root) =>
    moves.reduce<Value>(
      (draft, { field, target }) =>
        target ? moved(draft, root, pathIn(root, field), target) : draft,
      root,
    ),
  );
}

function moved(draft: Value, root: YamlNode | undefined, from: KeyPath, to: KeyPath): Value {
  const node = nodeAt(root, from);
  if (!node || nodeAt(root, to)) return draft;
  return withValue(withValue(draft, to, node), from, undefined);
}
