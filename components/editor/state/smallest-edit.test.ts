import fc from "fast-check";
import { expect, test } from "vitest";
import { applyEdits } from "@/lib/core/skill-file";
import { smallestEdit } from "./smallest-edit";

test("the edit gives the new text, and leaves the common ends alone", () => {
  const run = fc.tuple(fc.constantFrom("a", "b", "ab"), fc.constantFrom(0, 1, 1023, 1024, 2500));
  const text = run.map(([piece, times]) => piece.repeat(times));
  const property = fc.property(text, text, text, text, (head, removed, added, tail) => {
    const [before, after] = [head + removed + tail, head + added + tail];
    const edit = smallestEdit(before, after);
    expect(applyEdits(before, [edit])).toBe(after);
    expect(edit.to - edit.from).toBeLessThanOrEqual(removed.length);
    expect(edit.insert.length).toBeLessThanOrEqual(added.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
