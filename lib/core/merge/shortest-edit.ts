import type { Effort } from "./effort";

// The diff library can be stopped only by the clock, and its steps cost many times what these do.

/** The search takes time in the square of the edit's length. */
const LONGEST_EDIT = 200;

/** A token's position in each list. */
export type Match = [before: number, after: number];

/** The tokens that the shortest edit keeps, by Myers's method. Null if that edit is a long one. */
export function keptByShortestEdit(
  before: Int32Array,
  after: Int32Array,
  effort: Effort,
): Match[] | null {
  // In repetitive text every path runs a long way, so the edit's length is no bound by itself.
  let allowed = LONGEST_EDIT ** 2 + 2 * before.length;
  // For each number of edits, how far into `before` a path gets, by how many of them are removals.
  const rounds: number[][] = [];
  for (let edits = 0; edits <= LONGEST_EDIT; edits += 1) {
    const previous = rounds[edits - 1] ?? [];
    const reach: number[] = [];
    rounds.push(reach);
    let steps = edits + 1;
    for (let removals = 0; removals <= edits; removals += 1) {
      const shift = edits - 2 * removals;
      const start = startOfRun(previous, removals);
      let at = start;
      while (at < before.length && before[at] === after[at + shift]) at += 1;
      reach.push(at);
      if (at === before.length && at + shift === after.length) return retrace(rounds);
      steps += at - start;
      if (steps > allowed) break;
    }
    allowed -= steps;
    if (!effort.spend(steps) || allowed < 0) break;
  }
  return null;
}

/** Where a path stands after its latest edit: a removal or an addition, whichever gets further. */
function startOfRun(previous: number[], removals: number): number {
  const afterRemoval = removals > 0 ? (previous[removals - 1] as number) + 1 : 0;
  return removals < previous.length
    ? Math.max(afterRemoval, previous[removals] as number)
    : afterRemoval;
}

/** Follows the last path of the last round back to the start. */
function retrace(rounds: number[][]): Match[] {
  const matches: Match[] = [];
  let removals = (rounds.at(-1) as number[]).length - 1;
  for (let edits = rounds.length - 1; edits >= 0; edits -= 1) {
    const previous = rounds[edits - 1] ?? [];
    const start = startOfRun(previous, removals);
    const end = rounds[edits]?.[removals] as number;
    for (let at = end - 1; at >= start; at -= 1) matches.push([at, at + edits - 2 * removals]);
    if (start !== previous[removals]) removals -= 1;
  }
  return matches.reverse();
}
