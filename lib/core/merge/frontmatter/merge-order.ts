import {
  contested,
  mapVersions,
  type Merge,
  prevailingSide,
  settled,
  type Versions,
} from "../merge";

/** Orders every id that either side has. It is a conflict only if both sides reordered. */
export function mergeOrder(
  ids: Versions<string[]>,
  label: string,
  show: (id: string) => string,
): Merge<string[]> {
  const sets = Object.values(ids).map((list) => new Set(list));
  const shared = mapVersions(ids, (list) => list.filter((id) => sets.every((set) => set.has(id))));
  const orders = { mine: weave(ids.mine, ids.theirs), theirs: weave(ids.theirs, ids.mine) };
  const side = prevailingSide(mapVersions(shared, (list) => JSON.stringify(list)));
  if (side) return settled(orders[side]);

  const shown = mapVersions(shared, (list) => list.map(show).join("\n"));
  return contested({ label: `${label}, order`, ...shown }, orders);
}

/** `lead`, with each id that only `other` has placed before the one that follows it there. */
export function weave(lead: string[], other: string[]): string[] {
  const inLead = new Set(lead);
  const placedBefore = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const id of other) {
    if (inLead.has(id)) {
      placedBefore.set(id, waiting);
      waiting = [];
    } else waiting.push(id);
  }
  return [...lead.flatMap((id) => [...(placedBefore.get(id) ?? []), id]), ...waiting];
}
