import type { Effort } from "./effort";
import { keptByShortestEdit, type Match } from "./shortest-edit";

// Costs, in the steps of an `Effort`.
const STEPS_PER_SEARCH = 50;
const STEPS_TO_ANCHOR_A_TOKEN = 6;

/** Pairs equal tokens, in order: as many as it can find for the effort. Long edits are cut at anchors. */
export function matchTokens(oldTokens: string[], tokens: string[], effort: Effort): Match[] {
  const [before, after] = numbered(oldTokens, tokens);
  const matches: Match[] = [];

  function matchBetween([oldFrom, from]: Match, [oldTo, to]: Match): void {
    if (oldFrom === oldTo || from === to || !effort.spend(STEPS_PER_SEARCH)) return;
    const [old, current] = [before.subarray(oldFrom, oldTo), after.subarray(from, to)];
    const exact = keptByShortestEdit(old, current, effort);
    const found = exact ?? anchors(old, current, effort);

    let start: Match = [oldFrom, from];
    for (const pair of found) {
      const match: Match = [oldFrom + pair[0], from + pair[1]];
      if (!exact) matchBetween(start, match);
      matches.push(match);
      start = [match[0] + 1, match[1] + 1];
    }
    if (!exact && found.length > 0) matchBetween(start, [oldTo, to]);
  }

  matchBetween([0, 0], [before.length, after.length]);
  return matches;
}

/** Equal tokens get equal numbers, which are quicker to compare. */
function numbered(before: string[], after: string[]): [Int32Array, Int32Array] {
  const numbers = new Map<string, number>();
  const numberOf = (token: string): number => {
    const known = numbers.get(token);
    if (known !== undefined) return known;
    numbers.set(token, numbers.size);
    return numbers.size - 1;
  };
  return [new Int32Array(before.map(numberOf)), new Int32Array(after.map(numberOf))];
}

/** Pairs off each token that both lists have equally often, and keeps the most that stay in order. */
function anchors(before: Int32Array, after: Int32Array, effort: Effort): Match[] {
  if (!effort.spend(STEPS_TO_ANCHOR_A_TOKEN * (before.length + after.length))) return [];
  const places = new Map<number, { inBefore: number; inAfter: number[]; paired: number }>();
  for (const token of before) {
    const place = places.get(token);
    if (place) place.inBefore += 1;
    else places.set(token, { inBefore: 1, inAfter: [], paired: 0 });
  }
  after.forEach((token, at) => places.get(token)?.inAfter.push(at));

  const pairs: Match[] = [];
  before.forEach((token, oldAt) => {
    const place = places.get(token);
    if (!place || place.inBefore !== place.inAfter.length) return;
    pairs.push([oldAt, place.inAfter[place.paired] as number]);
    place.paired += 1;
  });
  return longestRising(pairs);
}

interface Chain {
  match: Match;
  previous?: Chain;
}

/** The longest run whose second positions rise too, by patience sorting. */
function longestRising(pairs: Match[]): Match[] {
  const bestOfLength: Chain[] = [];
  for (const match of pairs) {
    let [low, high] = [0, bestOfLength.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((bestOfLength[middle] as Chain).match[1] < match[1]) low = middle + 1;
      else high = middle;
    }
    bestOfLength[low] = { match, previous: bestOfLength[low - 1] };
  }
  const rising: Match[] = [];
  for (let link = bestOfLength.at(-1); link; link = link.previous) rising.push(link.match);
  return rising.reverse();
}
