import type { Effort } from "@/lib/core/merge/effort";
import { hunksBetween } from "@/lib/core/merge/hunks";

/** The share of their words that two things must have in common to be one thing, edited. */
const ALIKE = 0.4;
/** How far ahead a better partner is looked for, and what each step costs its likeness. */
const REACH = 8;
const COST_OF_A_STEP = 0.01;

export type Pair<Item> =
  | { before: Item; after: Item }
  | { before: Item; after?: undefined }
  | { before?: undefined; after: Item };

export interface Pairing<Item> {
  /** Things with the same key are partners, where their order allows. */
  keyOf: (item: Item) => string;
  /** What the others are likened by. It is the key, unless this is given. */
  textOf?: (item: Item) => string;
  canPair?: (before: Item, after: Item) => boolean;
}

/** Says which paragraph, row or column became which, and which were removed or added. In order. */
export function pairUp<Item>(
  before: Item[],
  after: Item[],
  pairing: Pairing<Item>,
  effort: Effort,
): Pair<Item>[] {
  // A blank key would have no say in the alignment.
  const keys = (items: Item[]): string[] => items.map((item) => `¶${pairing.keyOf(item)}`);
  const pairs: Pair<Item>[][] = [];
  let [old, current] = [0, 0];
  const keepUpTo = (end: number): void => {
    for (; old < end; old += 1, current += 1) {
      pairs.push([{ before: before[old] as Item, after: after[current] as Item }]);
    }
  };
  for (const { from, to, insert } of hunksBetween(keys(before), keys(after), effort)) {
    keepUpTo(from);
    const added = after.slice(current, current + insert.length);
    pairs.push(pairEdited(before.slice(from, to), added, pairing, effort));
    [old, current] = [to, current + insert.length];
  }
  keepUpTo(before.length);
  return pairs.flat();
}

function pairEdited<Item>(
  before: Item[],
  after: Item[],
  { keyOf, textOf = keyOf, canPair = () => true }: Pairing<Item>,
  effort: Effort,
): Pair<Item>[] {
  const [oldWords, newWords] = [before, after].map((items) => items.map(textOf).map(wordsIn));
  const likeness = (old: number, current: number): number => {
    const [one, other] = [oldWords?.[old], newWords?.[current]];
    if (!one || !other || !canPair(before[old] as Item, after[current] as Item)) return 0;
    return effort.spend(one.size) ? shareInCommon(one, other) : 0;
  };

  const pairs: Pair<Item>[][] = [];
  let [oldDone, done] = [0, 0];
  function passOver(oldEnd: number, end: number): void {
    const [removed, added] = [before.slice(oldDone, oldEnd), after.slice(done, end)];
    const [only, replacement] = [removed[0] as Item, added[0] as Item];
    if (removed.length === 1 && added.length === 1 && canPair(only, replacement)) {
      pairs.push([{ before: only, after: replacement }]);
    } else {
      pairs.push(removed.map((item) => ({ before: item })));
      pairs.push(added.map((item) => ({ after: item })));
    }
  }

  let [old, current] = [0, 0];
  while (old < before.length && current < after.length) {
    const surplus = before.length - old - (after.length - current);
    const match = nearestMatch(old, current, likeness);
    if (match) {
      passOver(...match);
      pairs.push([{ before: before[match[0]] as Item, after: after[match[1]] as Item }]);
      [old, current] = [oldDone, done] = [match[0] + 1, match[1] + 1];
    } else {
      if (surplus >= 0) old += 1;
      if (surplus <= 0) current += 1;
    }
  }
  passOver(before.length, after.length);
  return pairs.flat();
}

/** The likeliest pair that passes over things on one side only. */
function nearestMatch(
  old: number,
  current: number,
  likeness: (old: number, current: number) => number,
): [number, number] | undefined {
  let best: [number, number] | undefined;
  let bestScore = ALIKE;
  for (let step = 0; step <= REACH && bestScore < 1 - step * COST_OF_A_STEP; step += 1) {
    const candidates: [number, number][] = [[old + step, current]];
    if (step > 0) candidates.push([old, current + step]);
    for (const candidate of candidates) {
      const score = likeness(...candidate) - step * COST_OF_A_STEP;
      if (score > bestScore) [best, bestScore] = [candidate, score];
    }
  }
  return best;
}

function wordsIn(text: string): Set<string> {
  return new Set(text.toLowerCase().match(/\p{Ideographic}|[\p{L}\p{N}]+/gu));
}

function shareInCommon(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared += 1;
  return (2 * shared) / (one.size + other.size || 1);
}
