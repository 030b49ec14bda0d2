import { expect, it } from "vitest";
import { mergeFileLists } from "./merge-file-lists";

const files = (keys: Record<string, string>) =>
  Object.entries(keys).map(([path, key]) => ({ path, key }));

it("takes each side's additions, changes and removals", () => {
  const base = files({ a: "1", b: "1", c: "1", d: "1" });
  const mine = files({ f: "1", a: "2", b: "1", d: "2" });
  const theirs = files({ a: "1", c: "1", d: "2", e: "1" });
  expect(mergeFileLists({ base, mine, theirs })).toEqual({
    files: files({ a: "2", d: "2", e: "1", f: "1" }),
    contested: [],
  });
});

it("sets aside the paths that the sides changed differently", () => {
  const base = files({ a: "1", b: "1" });
  const mine = files({ a: "2", c: "2" });
  const theirs = files({ a: "3", b: "3", c: "3" });
  expect(mergeFileLists({ base, mine, theirs })).toEqual({
    files: [],
    contested: [
      { path: "a", base: base[0], mine: mine[0], theirs: theirs[0] },
      { path: "b", base: base[1], theirs: theirs[1] },
      { path: "c", mine: mine[1], theirs: theirs[2] },
    ],
  });
});
