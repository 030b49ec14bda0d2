import { type Draft, type DraftMap, isNode } from "./draft";
import { childrenOf, type YamlCollection, type YamlNode } from "./tree";

/** An item or entry to print, with the node whose place in the source it takes over. */
export interface Member {
  key?: string;
  draft: Draft;
  previous?: YamlNode;
}

/** Entries pair up by key. Items keep their own node, or else take the free one at their index. */
export function pairMembers(draft: Draft[] | DraftMap, previous?: YamlCollection): Member[] {
  if (draft instanceof Map) {
    const entries = previous?.kind === "map" ? previous.entries : undefined;
    return Array.from(draft, ([key, value]) => ({
      key,
      draft: value,
      previous: entries?.get(key)?.value,
    }));
  }
  const before = childrenOf(previous);
  const own = new Set(before);
  const kept = new Set(draft);
  return draft.map((item, index) => {
    if (isNode(item) && own.has(item)) return { draft: item, previous: item };
    const atIndex = before[index];
    const movedHere = isNode(item) && item.kind !== "scalar";
    return {
      draft: item,
      previous: atIndex && !kept.has(atIndex) && !movedHere ? atIndex : undefined,
    };
  });
}

/** A collection as written, and what it should become by a change to some of its members. */
export interface Revision {
  node: YamlCollection;
  draft: Draft[] | DraftMap;
}

/** Null when nothing of the node can be reused, so that the draft must replace it whole. */
export function asRevision(node: YamlNode, draft: Draft): Revision | null {
  if (node.aliasOf || childrenOf(node).length === 0) return null;
  if (node.kind === "list" && Array.isArray(draft) && draft.length > 0) return { node, draft };
  if (node.kind !== "map" || !(draft instanceof Map) || draft.size === 0) return null;
  // The `a: b` in `[a: b]` is a flow map without braces, which has room for one entry only.
  return node.flow && !node.text.startsWith("{") ? null : { node, draft };
}
