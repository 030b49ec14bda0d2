import {
  childrenOf,
  type Json,
  type KeyPath,
  type Primitive,
  toJson,
  walk,
  type YamlNode,
} from "./tree";

/**
 * What the YAML should say after an edit. The parts that do not change are the parsed nodes
 * themselves, which is how the printer knows to copy their source.
 */
export type Draft = Primitive | YamlNode | Draft[] | DraftMap;
export type DraftMap = Map<string, Draft>;

export function isNode(draft: Draft | undefined): draft is YamlNode {
  return typeof draft === "object" && draft !== null && "kind" in draft;
}

/** A copy of a map's entries to change. Anything else gives no entries. */
export function entriesOf(draft: Draft | undefined): DraftMap {
  if (draft instanceof Map) return new Map(draft);
  if (!isNode(draft) || draft.kind !== "map") return new Map();
  return new Map(Array.from(draft.entries, ([key, { value }]) => [key, value]));
}

/** One level of a node as plain data, with its children still nodes. */
export function unwrap(draft: Draft): Exclude<Draft, YamlNode> {
  if (!isNode(draft)) return draft;
  if (draft.kind === "scalar") return draft.value;
  return draft.kind === "list" ? draft.items : entriesOf(draft);
}

/** Sets the value at `path`. `undefined` removes it, along with any map that this leaves empty. */
export function withValue(
  map: Draft | undefined,
  path: KeyPath,
  value: Draft | undefined,
): DraftMap {
  const entries = entriesOf(map);
  const [key, ...rest] = path;
  if (key === undefined) return entries;
  const child = rest.length > 0 ? withValue(entries.get(key), rest, value) : value;
  const emptied = rest.length > 0 && child instanceof Map && child.size === 0;
  if (child === undefined || emptied) entries.delete(key);
  else entries.set(key, child);
  return entries;
}

/** A draft of `json` that keeps every part of `previous` that already says the same. */
export function draftFromJson(json: Json, previous: YamlNode | undefined): Draft {
  if (json === null || typeof json !== "object") {
    return previous?.kind === "scalar" && toJson(previous) === json ? previous : json;
  }
  if (Array.isArray(json)) {
    const before = previous?.kind === "list" ? previous.items : [];
    const items = json.map((item, index) => draftFromJson(item, before[index]));
    return previous?.kind === "list" && sameMembers(items, before) ? previous : items;
  }
  const before = previous?.kind === "map" ? previous.entries : undefined;
  const entries: DraftMap = new Map();
  // Key order means nothing in JSON, so the file's order stands.
  for (const key of new Set([...(before?.keys() ?? []), ...Object.keys(json)])) {
    const value = Object.hasOwn(json, key) ? json[key] : undefined;
    if (value !== undefined) entries.set(key, draftFromJson(value, before?.get(key)?.value));
  }
  const unchanged =
    previous?.kind === "map" && sameMembers([...entries.values()], childrenOf(previous));
  return unchanged ? previous : entries;
}

export function sameMembers(a: readonly Draft[], b: readonly Draft[]): boolean {
  return a.length === b.length && a.every((member, index) => member === b[index]);
}

/** Whether a parsed node says exactly what the draft asked for. */
export function fulfils(node: YamlNode | undefined, draft: Draft): boolean {
  const wanted = unwrap(draft);
  if (Array.isArray(wanted)) {
    if (node?.kind !== "list" || node.items.length !== wanted.length) return false;
    return wanted.every((item, index) => fulfils(node.items[index], item));
  }
  if (wanted instanceof Map) {
    if (node?.kind !== "map" || node.entries.size !== wanted.size) return false;
    return [...wanted].every(([key, value]) => fulfils(node.entries.get(key)?.value, value));
  }
  return node?.kind === "scalar" && Object.is(node.value, wanted);
}

/** The nodes whose source a draft copies unchanged. */
export function* keptNodes(draft: Draft): Generator<YamlNode> {
  if (isNode(draft)) yield* walk(draft);
  else if (typeof draft === "object" && draft !== null) {
    for (const child of draft.values()) yield* keptNodes(child);
  }
}

/** Writes out in full each alias whose target `isStale` picks. */
export function expandAliases(draft: Draft, isStale: (target: YamlNode) => boolean): Draft {
  if (isNode(draft)) {
    if (![...walk(draft)].some(({ aliasOf }) => aliasOf && isStale(aliasOf))) return draft;
    if (draft.aliasOf) return copyOf(draft);
  }
  return mapChildren(draft, (child) => expandAliases(child, isStale));
}

/** The same data with no tie to the source, except that numbers keep their spelling. */
export function copyOf(draft: Draft): Draft {
  if (isNode(draft) && draft.kind === "scalar") {
    return typeof draft.value === "string" ? draft.value : { ...draft, aliasOf: undefined };
  }
  return mapChildren(draft, copyOf);
}

function mapChildren(draft: Draft, change: (child: Draft) => Draft): Draft {
  const data = unwrap(draft);
  if (Array.isArray(data)) return data.map(change);
  if (data instanceof Map) return new Map(Array.from(data, ([key, value]) => [key, change(value)]));
  return data;
}
