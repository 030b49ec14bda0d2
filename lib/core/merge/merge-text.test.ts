import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { mergeText, type Side } from ".";

const SEEDED = { seed: 20260301, numRuns: 300 };

describe("mergeText", () => {
  it.each([
    ["neighbouring lines", "a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"],
    [
      "different words of a paragraph",
      "Pay within 30 days of the invoice.",
      "Pay within 45 days of the invoice.",
      "Pay within 30 days of the final invoice.",
      "Pay within 45 days of the final invoice.",
    ],
    ["the same change made twice", "a b c d", "a B c d", "a B c D", "a B c D"],
    ["an edit and a paragraph after it", "One.\n", "Two.\n", "One.\n\nEnd.\n", "Two.\n\nEnd.\n"],
    ["a paragraph that both added", "a b\n", "A b\n\nEnd\n", "a b\n\nEnd\n", "A b\n\nEnd\n"],
    ["a removal beside an edit", "a\n\nb\n\nc\n", "a\n\nc\n", "a\n\nb\n\nC\n", "a\n\nC\n"],
    ["a new first line and an edit of the old one", "a\nb", "new\na\nb", "A\nb", "new\nA\nb"],
    ["a removed first line and an edit of the next", "a\n\nb", "b", "a\n\nB", "B"],
    ["CRLF", "a b c\r\nd\r\n", "A b c\r\nd\r\n", "a b C\r\nd\r\n", "A b C\r\nd\r\n"],
    ["text without spaces", "甲方支付乙方", "丙方支付乙方", "甲方支付丁方", "丙方支付丁方"],
  ])("merges %s", (_name, base, mine, theirs, expected) => {
    expect(mergeText({ base, mine, theirs }, () => "notes.md").resolve([])).toBe(expected);
    expect(mergeText({ base, mine: theirs, theirs: mine }, () => "notes.md").resolve([])).toBe(
      expected,
    );
  });

  it.each([
    ["one word", "Cap of 1,000.", "Cap of 2,000.", "Cap of 1,500."],
    ["neighbouring words", "It shall pay.", "It may pay.", "It shall not pay."],
  ])("asks about %s", (_name, base, mine, theirs) => {
    const merge = mergeText({ base, mine, theirs }, () => "notes.md");
    expect(merge.conflicts).toEqual([{ label: "notes.md", base, mine, theirs }]);
    expect([merge.resolve(["mine"]), merge.resolve(["theirs"])]).toEqual([mine, theirs]);
  });

  it.each([
    ["paragraphs", "A.\n", "A.\n\nMine.\n", "A.\n\nTheirs.\n", "A.\n\nMine.\n\nTheirs.\n"],
    ["list items", "- a\n- z", "- a\n- m\n- z", "- a\n- t\n- z", "- a\n- m\n- t\n- z"],
    ["sentences", "One. End", "One. Two. End", "One. Six. End", "One. Two. Six. End"],
    ["first lines", "z\n", "m\nz\n", "t\nz\n", "m\nt\nz\n"],
    ["items under one new heading", "A", "A\n# H\n- m", "A\n# H\n- t", "A\n# H\n- m\n- t"],
    ["ends of a line", "A.", "A. M.\n\n## H\n\nm", "A. T.\n\nt", "A. M. T.\n\nt\n\n## H\n\nm"],
    ["depths of section", "A", "A\n## M\nm", "A\n### T\nt", "A\n### T\nt\n## M\nm"],
    ["runs of sections", "A", "A\n# H\nm\n# I\ni", "A\n# H\nt", "A\n# H\nm\nt\n# I\ni"],
    ["a file that both created", "", "Mine.", "Theirs.", "Mine.\n\nTheirs."],
  ])("can keep both of two added %s", (_name, base, mine, theirs, both) => {
    const merge = mergeText({ base, mine, theirs }, () => "notes.md");
    expect(merge.resolve(["both"])).toBe(both);
    expect(both).toContain(merge.conflicts[0]!.both);
  });

  it("asks about a paragraph that one removed and the other edited", () => {
    const merge = mergeText(
      { base: "a\n\nb c\n\nd\n", mine: "a\n\nd\n", theirs: "a\n\nb C\n\nd\n" },
      () => "x",
    );
    expect(merge.conflicts).toEqual([{ label: "x", base: "b c", mine: "", theirs: "b C" }]);
    expect(merge.resolve(["mine"])).toBe("a\n\nd\n");
  });

  it.each([
    ["", "\n\n## Z\n\nz"],
    ["## A\n\na\n\n", "\n\n## Z\n\nz"],
    ["## A\n\na\n\n", "\n"],
  ])("asks about an addition to a removed section, between %j and %j", (start, end) => {
    const base = `${start}## Audit\n\nYearly.${end}`;
    const [mine, theirs] = [(start.trim() + end).trimStart(), base.replace("ly.", "ly.\n\nFree.")];
    const merge = mergeText({ base, mine, theirs }, () => "x");
    expect([merge.resolve(["mine"]), merge.resolve(["theirs"])]).toEqual([mine, theirs]);
  });

  it("confines a conflict to its own line of a longer edit", () => {
    const merge = mergeText(
      { base: "a 1\nb 1\nc 1\n", mine: "a 2\nb 2\nc 2\n", theirs: "a 1\nb 3\nc 1\n" },
      () => "x",
    );
    expect(merge.conflicts).toEqual([{ label: "x", base: "b 1", mine: "b 2", theirs: "b 3" }]);
    expect(merge.resolve(["theirs"])).toBe("a 2\nb 3\nc 2\n");
  });

  it("refuses to resolve without a choice for each conflict", () => {
    expect(() => mergeText({ base: "a", mine: "b", theirs: "c" }, () => "x").resolve([])).toThrow(
      "Expected 1 choices, but got 0.",
    );
  });

  it("merges a rename in every paragraph of a very long text", () => {
    const text = (party: string, days: number) =>
      Array.from({ length: 6000 }, (_, index) => {
        return `The ${party} answers notice ${index} within ${index === 3000 ? days : 30} days.`;
      }).join("\n\n\n");
    const merge = mergeText(
      { base: text("Seller", 30), mine: text("Vendor", 30), theirs: text("Seller", 45) },
      () => "x",
    );
    expect(merge.resolve([])).toBe(text("Vendor", 45));
  });

  it("shows or keeps every edit, and brings back nothing that both removed", () => {
    const action = fc.constantFrom("keep", "keep", "keep", "remove", "replace", "add");
    const gap = fc.constantFrom(" ", " ", "\n", "\n\n", "\r\n");
    const slots = fc.array(fc.record({ gap, mine: action, theirs: action }), { maxLength: 25 });
    const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

    fc.assert(
      fc.property(slots, fc.constantFrom<Side>("mine", "theirs"), (plan, choice) => {
        const write = (side?: Side) =>
          plan
            .map((slot, index) => {
              const [old, own] = [`old${index}${slot.gap}`, `${side}${index}${slot.gap}`];
              return { keep: old, remove: "", replace: own, add: own + old }[
                side ? slot[side] : "keep"
              ];
            })
            .join("");
        const [base, mine, theirs] = [write(), write("mine"), write("theirs")];
        const merge = mergeText({ base, mine, theirs }, () => "x");
        const result = wordsOf(merge.resolve(merge.conflicts.map(() => choice)));
        const shown = merge.conflicts.flatMap((each) => wordsOf(`${each.mine} ${each.theirs}`));

        for (const word of wordsOf(`${base} ${mine} ${theirs}`)) {
          const has = (text: string) => wordsOf(text).includes(word);
          const uncontested = !has(base) || (has(mine) && has(theirs));
          const isExpected = shown.includes(word) ? has({ mine, theirs }[choice]) : uncontested;
          expect(result.filter((each) => each === word)).toEqual(isExpected ? [word] : []);
        }
      }),
      SEEDED,
    );
  });
});
