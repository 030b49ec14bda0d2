import { Effort } from "@/lib/core/merge/effort";
import { matchTokens } from "@/lib/core/merge/match-tokens";

/** A paragraph, a row, a column or a note. Only two of one kind can be the same thing. */
export interface Comparable {
  words: readonly string[];
  kind?: string;
}

export interface Origin {
  index: number;
  isMoved: boolean;
}

type Pair = [old: number, now: number];

/** The share of their words that two texts have in common, if one is to count as the other, edited. */
const ALIKE = 0.4;
const ALIKE_AFTER_A_MOVE = 0.7;
/** Past this many comparisons in one place, what is left there counts as replaced. */
const MOST_COMPARISONS = 250_000;

/** For each of `after`, the one of `before` that it was, if any. */
export function align(
  before: readonly Comparable[],
  after: readonly Comparable[],
): (Origin | undefined)[] {
  const keyOf = ({ kind, words }: Comparable): string => `${kind} ${words.join(" ")}`;
  const [oldKeys, keys] = [before.map(keyOf), after.map(keyOf)];
  const origins: (Origin | undefined)[] = after.map(() => undefined);
  const taken = new Set<number>();

  function pair([index, at]: Pair, isMoved = false): void {
    origins[at] = { index, isMoved };
    taken.add(index);
  }
  const likeness = (index: number, at: number): number =>
    likenessOf(before[index] as Comparable, after[at] as Comparable);
  const freeBefore = (from: number, to: number): number[] =>
    between(from, to).filter((index) => !taken.has(index));
  const freeAfter = (from: number, to: number): number[] =>
    between(from, to).filter((at) => !origins[at]);

  /** What is unpaired on each side, between each two pairs that are in order. */
  function gaps(): [number[], number[]][] {
    const pairs = origins.flatMap((origin, at): Pair[] =>
      origin && !origin.isMoved ? [[origin.index, at]] : [],
    );
    return [...pairs, [before.length, after.length] as Pair].map(([index, at], order) => {
      const [lastIndex, lastAt] = pairs[order - 1] ?? [-1, -1];
      return [freeBefore(lastIndex + 1, index), freeAfter(lastAt + 1, at)];
    });
  }

  for (const match of matchTokens(oldKeys, keys, new Effort([...oldKeys, ...keys]))) pair(match);
  const unmatched = new Map(freeBefore(0, before.length).map((index) => [oldKeys[index], index]));
  for (const at of freeAfter(0, after.length)) {
    const index = unmatched.get(keys[at]);
    if (index !== undefined && !taken.has(index)) pair([index, at], true);
  }
  for (const [old, now] of gaps()) for (const match of mostAlike(old, now, likeness)) pair(match);

  const [gone, come] = [freeBefore(0, before.length), freeAfter(0, after.length)];
  for (const at of gone.length * come.length > MOST_COMPARISONS ? [] : come) {
    const index = gone.find((one) => !taken.has(one) && likeness(one, at) >= ALIKE_AFTER_A_MOVE);
    if (index !== undefined) pair([index, at], true);
  }
  // As many in the place of as many others have been rewritten where they stand.
  for (const [old, now] of gaps().filter(([old, now]) => old.length === now.length)) {
    old.forEach((index, order) => {
      const at = now[order] as number;
      if (before[index]?.kind === after[at]?.kind) pair([index, at]);
    });
  }
  return origins;
}

/** The pairs, in order, whose likeness comes to the most. */
function mostAlike(
  old: number[],
  now: number[],
  likeness: (index: number, at: number) => number,
): Pair[] {
  if (old.length * now.length > MOST_COMPARISONS) return [];
  interface Best {
    total: number;
    pair?: Pair;
    previous?: Best;
  }
  const none: Best = { total: 0 };
  let above: Best[] = [];
  for (const index of old) {
    const row: Best[] = [];
    now.forEach((at, column) => {
      const [up = none, left = none, previous = none] = [
        above[column],
        row[column - 1],
        above[column - 1],
      ];
      const without = up.total >= left.total ? up : left;
      const score = likeness(index, at);
      const total = previous.total + score;
      row.push(
        score >= ALIKE && total > without.total ? { total, pair: [index, at], previous } : without,
      );
    });
    above = row;
  }
  const pairs: Pair[] = [];
  for (let best = above.at(-1); best?.pair; best = best.previous) pairs.push(best.pair);
  return pairs;
}

const vocabularies = new WeakMap<Comparable, Set<string>>();

function likenessOf(one: Comparable, other: Comparable): number {
  if (one.kind !== other.kind) return 0;
  const [mine, theirs] = [vocabularyOf(one), vocabularyOf(other)];
  let shared = 0;
  for (const word of mine) if (theirs.has(word)) shared += 1;
  return (2 * shared) / (mine.size + theirs.size || 1);
}

function vocabularyOf(text: Comparable): Set<string> {
  const vocabulary = vocabularies.get(text) ?? new Set(text.words);
  vocabularies.set(text, vocabulary);
  return vocabulary;
}

function between(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, at) => from + at);
}
