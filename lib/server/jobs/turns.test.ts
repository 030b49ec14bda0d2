import { expect, test } from "vitest";
import { whoGivesWay } from "./turns";

// A letter for each slot's owner. The first has held its slot longest.
test.each([
  ["a newcomer, at once, by whoever has most", "ccaaabbb", 0, 10, 2],
  ["someone two behind, at once", "aaaaabbb", 3, 10, 0],
  ["someone one behind, not at once", "aaabbbcc", 2, 10, undefined],
  ["someone one behind, after a turn", "aaabbbcc", 2, 30_000, 0],
  ["a ninth person, after a turn", "abcdefgh", 0, 30_000, 0],
  ["someone who has as many, never", "aaaabbbb", 4, 30_000, undefined],
])("way is given to %s", (_, owners, waiterHolds, now, slot) => {
  const holders = [...owners].map((userId, since) => ({ userId, since }));
  expect(whoGivesWay(holders, waiterHolds, now)?.since).toBe(slot);
});
