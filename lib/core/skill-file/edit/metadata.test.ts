import { expect, test } from "vitest";
import { parseSkill } from "../parse-skill";
import { isFreeMetadataKey, readMetadata, setMetadata } from "./metadata";

const PLAIN = "---\nname: a\ndescription: D.\n---\nBody\n";
const MIXED = PLAIN.replace(
  "D.\n",
  "D.\nmetadata:\n  version: 2.0.0\n  matter: 1.10 # kept\n  owners: [a, b]\n",
);

test("only the author's own text entries are read, as they are spelt", () => {
  expect(readMetadata(parseSkill(MIXED))).toEqual([["matter", "1.10"]]);
});

test("setting an entry changes only its value", () => {
  expect(setMetadata(MIXED, "matter", "Leases")).toBe(MIXED.replace("1.10", "Leases"));
});

test.each(["", "a: b", "null", " 1.10 "])(
  "an entry of %j reads back, and leaves no trace when removed",
  (text) => {
    const added = setMetadata(PLAIN, "practice group", text);
    expect(readMetadata(parseSkill(added))).toEqual([["practice group", text]]);
    expect(setMetadata(added, "practice group", undefined)).toBe(PLAIN);
  },
);

test("a key is free unless it is present or is read as a field", () => {
  const free = ["", "owners", "author", "office"].map((key) =>
    isFreeMetadataKey(parseSkill(MIXED), key),
  );
  expect(free).toEqual([false, false, false, true]);
});
