import fc from "fast-check";
import { expect, it } from "vitest";
import { redline } from ".";

it("marks whole words and amounts", () => {
  expect(redline("Pay 1,000 now.\n\nSign.", "Pay 1,500 now.\n\nSign here.")).toEqual([
    { kind: "same", text: "Pay " },
    { kind: "removed", text: "1,000" },
    { kind: "added", text: "1,500" },
    { kind: "same", text: " now.\n\nSign" },
    { kind: "added", text: " here" },
    { kind: "same", text: "." },
  ]);
});

it("has no empty runs", () => {
  expect(redline("", "")).toEqual([]);
  expect(redline("", "New")).toEqual([{ kind: "added", text: "New" }]);
});

it("spells both texts exactly, however much they differ", () => {
  const unit = fc.constantFrom(
    "a",
    "b",
    "c",
    " ",
    " ",
    "\t",
    "\n",
    "\r\n",
    ".",
    "契",
    "😀",
    "\ud800",
  );
  const text = fc.string({ unit, maxLength: 2000, size: "max" });
  fc.assert(
    fc.property(text, text, (before, after) => {
      const runs = redline(before, after);
      const without = (skipped: string) =>
        runs.map(({ kind, text }) => (kind === skipped ? "" : text)).join("");
      expect([without("added"), without("removed")]).toEqual([before, after]);
    }),
    { seed: 20260301, numRuns: 40 },
  );
});
