import { copyOf, type Draft } from "@/lib/core/skill-file/yaml/draft";
import {
  combine,
  contested,
  mapVersions,
  type Merge,
  prevailingSide,
  settled,
  type Versions,
} from "../merge";
import { mergeOrder } from "./merge-order";
import { type Place, placeOfItem } from "./place";
import { fingerprint, isMap, nameOf, readable, type Value } from "./values";

/** Lists by name, between which an item can move: the required and the optional inputs. */
export type Lists = Map<string, Draft[]>;

type MergeValue = (values: Versions<Value>, place: Place) => Merge<Value>;

interface Item {
  list: string;
  value: Value;
}

/** Merges item by item, so that adding, removing or changing different items never conflicts. */
export function mergeLists(
  lists: Versions<Lists>,
  place: Place,
  mergeValue: MergeValue,
): Merge<Lists> {
  const items = mapVersions(lists, itemsById);
  const ids = [...new Set([...items.mine.keys(), ...items.theirs.keys()])];
  const merged = ids.map((id) => {
    const versions = mapVersions(items, (byId) => byId.get(id));
    return mergeItem(versions, placeOfItem(place, nameIn(id)), mergeValue);
  });

  const listNames = [...lists.mine.keys()];
  const orders = listNames.map((list) => {
    const members = mapVersions(items, (byId) =>
      [...byId.keys()].filter((id) => byId.get(id)?.list === list),
    );
    return mergeOrder(members, place.label, nameIn);
  });

  return combine([keyed(ids, merged), keyed(listNames, orders)], ([itemOf, orderOf]) => {
    const valuesIn = (list: string, order: string[]): Draft[] =>
      order
        .map((id) => itemOf.get(id))
        .filter((item) => item?.list === list)
        .map((item) => item?.value)
        .filter((value) => value !== undefined);
    return new Map(Array.from(orderOf, ([list, order]) => [list, valuesIn(list, order)]));
  });
}

function mergeItem(
  items: Versions<Item | undefined>,
  place: Place,
  mergeValue: MergeValue,
): Merge<Item | undefined> {
  const { base, mine, theirs } = items;
  const listSide = prevailingSide(mapVersions(items, (item) => item?.list));
  if (mine && theirs && listSide) {
    const { list } = { mine, theirs }[listSide];
    const values = spelledOut({ base: base?.value, mine: mine.value, theirs: theirs.value });
    return combine([mergeValue(values, place)], ([value]) => ({ list, value }));
  }

  // An item that one side removed is kept or dropped whole: half an input is of no use.
  const options = { mine, theirs: theirs && { ...theirs, value: copyOf(theirs.value ?? null) } };
  const side = prevailingSide(mapVersions(items, (item) => item && fingerprintItem(item)));
  if (side) return settled(options[side]);
  return contested({ label: place.label, ...mapVersions(items, readableItem) }, options);
}

/** Where both sides gave details to a bare name, that name stands for an entry with none. */
function spelledOut(values: Versions<Value>): Versions<Value> {
  const isSettled = prevailingSide(mapVersions(values, fingerprint)) !== null;
  if (isSettled || !Object.values(values).some(isMap)) return values;
  return mapVersions(values, (value) =>
    value === undefined || isMap(value) ? value : new Map([["name", nameOf(value)]]),
  );
}

/** An id is a name, after a count that tells repeats of that name apart. */
function itemsById(lists: Lists): Map<string, Item> {
  const items = new Map<string, Item>();
  const repeats = new Map<string, number>();
  for (const [list, values] of lists) {
    for (const value of values) {
      const name = nameOf(value);
      const count = (repeats.get(name) ?? 0) + 1;
      repeats.set(name, count);
      items.set(`${count} ${name}`, { list, value });
    }
  }
  return items;
}

function nameIn(id: string): string {
  return id.slice(id.indexOf(" ") + 1);
}

function fingerprintItem({ list, value }: Item): string {
  return list + fingerprint(value);
}

function readableItem(item: Item | undefined): string {
  return item ? [readable(item.value), item.list].filter(Boolean).join("\n") : "";
}

function keyed<T>(keys: string[], merges: Merge<T>[]): Merge<Map<string, T>> {
  return combine(merges, (parts) => new Map(keys.map((key, index) => [key, parts[index] as T])));
}
