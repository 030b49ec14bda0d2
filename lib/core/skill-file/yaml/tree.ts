import type { Scalar } from "yaml";
import type { TextRange } from "../types";

export type Primitive = string | number | boolean | null;
export type Json = Primitive | Json[] | { [key: string]: Json };
export type KeyPath = readonly string[];

/** Offsets are into the whole SKILL.md. An alias reads as its target, placed where the alias is. */
interface Placed {
  range: TextRange;
  /** What introduces the value: its key and colon, or its dash. Empty in a `[flow, list]`. */
  head: TextRange;
  /** A scalar's text, with numbers as they were spelt. A collection's source. */
  text: string;
  aliasOf?: YamlNode;
}

export interface YamlScalar extends Placed {
  kind: "scalar";
  value: Primitive;
  style: Scalar.Type;
}

export interface YamlList extends Placed {
  kind: "list";
  flow: boolean;
  items: YamlNode[];
}

export interface YamlMap extends Placed {
  kind: "map";
  flow: boolean;
  entries: Map<string, YamlEntry>;
}

export interface YamlEntry {
  key: YamlNode;
  value: YamlNode;
}

export type YamlCollection = YamlList | YamlMap;
export type YamlNode = YamlScalar | YamlCollection;

export function nodeAt(root: YamlNode | undefined, path: KeyPath): YamlNode | undefined {
  let node = root;
  for (const key of path) node = node?.kind === "map" ? node.entries.get(key)?.value : undefined;
  return node;
}

export function childrenOf(node: YamlNode | undefined): YamlNode[] {
  if (node?.kind === "list") return node.items;
  if (node?.kind === "map") return Array.from(node.entries.values(), (entry) => entry.value);
  return [];
}

export function itemsOf(node: YamlNode | undefined): YamlNode[] {
  return node?.kind === "list" ? node.items : [];
}

/** The node and all that is written inside it. What an alias repeats is visited only once. */
export function* walk(node: YamlNode): Generator<YamlNode> {
  yield node;
  if (node.aliasOf) return;
  for (const child of childrenOf(node)) yield* walk(child);
}

/** False for an absent key, and for one with nothing after its colon. */
export function hasValue(node: YamlNode | undefined): boolean {
  return node !== undefined && !(node.kind === "scalar" && node.value === null);
}

export function toJson(node: YamlNode): Json {
  switch (node.kind) {
    case "scalar":
      return fitsJson(node) ? node.value : node.text;
    case "list":
      return node.items.map(toJson);
    case "map":
      return Object.fromEntries(
        Array.from(node.entries, ([key, { value }]) => [key, toJson(value)]),
      );
  }
}

/** `.inf`, `.nan` and very long numbers would not survive JSON, so they travel as text. */
function fitsJson({ value, text }: YamlScalar): boolean {
  if (typeof value !== "number") return true;
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER || JSON.stringify(value) === text;
}
