import { expect, test } from "vitest";
import { applyEdits, positionAt } from ".";

test("edits refer to the original text, in any order", () => {
  const edits = [
    { from: 3, to: 4, insert: "" },
    { from: 0, to: 1, insert: "xx" },
    { from: 3, to: 3, insert: "y" },
  ];
  expect(applyEdits("abcde", edits)).toBe("xxbcye");
});

test("overlapping edits are refused", () => {
  const edits = [
    { from: 0, to: 2, insert: "" },
    { from: 1, to: 3, insert: "" },
  ];
  expect(() => applyEdits("abc", edits)).toThrow(RangeError);
});

test.each([
  ["", 0, 1, 1],
  ["\nb", 0, 1, 1],
  ["a\r\nbc", 4, 2, 2],
  ["a\n", 2, 2, 1],
  ["\ufeff😀b", 3, 1, 2],
])("in %j offset %i is line %i, column %i", (source, offset, line, column) => {
  expect(positionAt(source, offset)).toEqual({ line, column });
});
