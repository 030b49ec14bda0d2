import { diffArrays } from "diff";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { mergeText, redline } from ".";
import { Effort } from "./effort";
import { matchTokens } from "./match-tokens";
import { REWRITES } from "./testing/rewrites";

test("a short edit keeps as many tokens as the diff library does, in order", () => {
  const tokens = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 40, size: "max" });
  const property = fc.property(tokens, tokens, (before, after) => {
    const matches = matchTokens(before, after, new Effort([]));
    const kept = diffArrays(before, after).filter(({ added, removed }) => !added && !removed);
    expect(matches).toHaveLength(kept.flatMap(({ value }) => value).length);
    expect(matches.map(([at]) => before[at])).toEqual(matches.map(([, at]) => after[at]));
    for (const side of [0, 1]) {
      const positions = matches.map((match) => match[side]!);
      expect(positions).toEqual([...new Set(positions)].sort((a, b) => a - b));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(Object.entries(REWRITES))("%s take bounded work, and lose nothing", (_name, write) => {
  const { base, mine, theirs } = write(500_000);
  const { spend } = Effort.prototype;
  let steps = 0;
  const counting = vi.spyOn(Effort.prototype, "spend");
  counting.mockImplementation(function (this: Effort, wanted) {
    const isGranted = spend.call(this, wanted);
    if (isGranted) steps += wanted;
    return isGranted;
  });
  const runs = redline(base, theirs);
  const merge = mergeText({ base, mine, theirs }, () => "x");
  counting.mockRestore();
  expect(steps).toBeLessThanOrEqual(7_000_000);

  const without = (kind: string) => runs.map((run) => (run.kind === kind ? "" : run.text)).join("");
  expect(without("added") === base && without("removed") === theirs).toBe(true);
  const edits = (text: string) => text.split("EDIT").length;
  expect(edits(merge.resolve(merge.conflicts.map(() => "mine")))).toBe(edits(mine));
});
