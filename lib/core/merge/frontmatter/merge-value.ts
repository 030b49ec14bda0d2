import { FIELDS } from "@/lib/core/skill-file/fields/field-table";
import {
  copyOf,
  type Draft,
  type DraftMap,
  entriesOf,
  isNode,
} from "@/lib/core/skill-file/yaml/draft";
import type { YamlNode } from "@/lib/core/skill-file/yaml/tree";
import {
  combine,
  contested,
  mapVersions,
  type Merge,
  prevailingSide,
  settled,
  type Versions,
} from "../merge";
import { mergeLists } from "./merge-lists";
import { weave } from "./merge-order";
import { type Place, placeOfKey } from "./place";
import { fingerprint, isBlank, isList, isMap, listItems, readable, type Value } from "./values";

const INPUT_LISTS = ["required", "optional"];
const TEXT_LISTS = ["tags", "triggerExamples", "allowedTools", "toolUsage"] as const;

/** Merges into a draft of my frontmatter: it keeps my nodes, and holds copies of theirs. */
function mergeValue(values: Versions<Value>, place: Place): Merge<Value> {
  const { mine, theirs } = values;
  const side = prevailingSide(mapVersions(values, fingerprint));
  if (side === "mine") return settled(mine);

  // Where only they changed a collection, going inside it still keeps my layout of the rest.
  const areAll = (isKind: (value: Value) => boolean): boolean =>
    Object.values(values).every((value) => isKind(value) || (!side && isBlank(value)));
  if (place.field === "inputs" && areAll(hasInputLists)) return mergeInputs(values, place);
  if (areAll(isMap)) return unlessEmptied(mergeEntries(values, place), values);
  if (areAll(isList))
    return unlessEmptied(mergeList(mapVersions(values, listItems), place), values);

  const options = { mine, theirs: theirs === undefined ? undefined : copyOf(theirs) };
  if (side) return settled(options[side]);
  return (
    mergeTextList(values, place) ??
    contested({ label: place.label, ...mapVersions(values, readable) }, options)
  );
}

export function mergeEntries(maps: Versions<Value>, place: Place): Merge<DraftMap> {
  const entries = mapVersions(maps, entriesOf);
  const keys = weave([...entries.mine.keys()], [...entries.theirs.keys()]);
  const merges = keys.map((key) => {
    const values = mapVersions(entries, (map) => map.get(key));
    return mergeValue(values, placeOfKey(place, key));
  });
  return combine(merges, (values) => {
    const merged: DraftMap = new Map();
    for (const [index, key] of keys.entries()) {
      if (values[index] !== undefined) merged.set(key, values[index]);
    }
    return merged;
  });
}

function mergeList(items: Versions<Draft[]>, place: Place): Merge<Draft[]> {
  const lists = mapVersions(items, (list) => new Map([["", list]]));
  return combine([mergeLists(lists, place, mergeValue)], ([merged]) => merged.get("") ?? []);
}

/** Tags and tools can be written as one string, but are still merged one by one. */
function mergeTextList(values: Versions<Value>, place: Place): Merge<Value> | undefined {
  const field = TEXT_LISTS.find((candidate) => candidate === place.field);
  if (!field || Object.values(values).some(isMap)) return undefined;
  const nodes = mapVersions(values, (value): YamlNode | undefined =>
    isNode(value) ? value : undefined,
  );
  const { codec } = FIELDS[field];
  const merge = mergeList(mapVersions(nodes, codec.read), place);
  return combine([merge], ([items]) => codec.write(items.map(readable), nodes.mine));
}

function hasInputLists(inputs: Value): boolean {
  const lists = INPUT_LISTS.map((name) => entriesOf(inputs).get(name));
  return isMap(inputs) && lists.every((list) => isList(list) || isBlank(list));
}

/** An input stays the same input when it moves between the required and the optional ones. */
function mergeInputs(inputs: Versions<Value>, place: Place): Merge<Value> {
  const entries = mapVersions(inputs, entriesOf);
  const lists = mapVersions(entries, (map) => {
    return new Map(INPUT_LISTS.map((name) => [name, listItems(map.get(name))]));
  });
  // With the lists emptied, what remains to merge is their keys and any unknown ones.
  const shells = mapVersions(entries, (map): DraftMap => {
    return new Map(
      Array.from(map, ([key, value]) => [key, INPUT_LISTS.includes(key) ? [] : value]),
    );
  });

  const merge = combine(
    [mergeLists(lists, place, mergeValue), mergeEntries(shells, place)],
    ([mergedLists, shell]) => {
      for (const [name, items] of mergedLists) if (items.length > 0) shell.set(name, items);
      return shell;
    },
  );
  return unlessEmptied(merge, inputs);
}

/** A collection that one side removed comes back only for what the other side put in it. */
function unlessEmptied(
  merge: Merge<Draft[] | DraftMap>,
  { mine, theirs }: Versions<Value>,
): Merge<Value> {
  return combine([merge], ([collection]) => {
    const isEmpty = [...collection.keys()].length === 0;
    return isEmpty && (isBlank(mine) || isBlank(theirs)) ? undefined : collection;
  });
}
