import { expect, test } from "vitest";
import { slugify, titleOf } from ".";
import { nameForTitle } from "./name-for-title";

test.each([
  ["NDA Review", "nda-review"],
  ["  Tenant’s Q&A — v2! ", "tenants-q-a-v2"],
  ["Révision der Straße", "revision-der-strasse"],
  ["Help", "my-help"],
  ["Claude API", "my-claude-api"],
  [`${"a".repeat(63)} b`, "a".repeat(63)],
  [" \n", ""],
])("slugify(%j) is %j", (text, slug) => {
  expect(slugify(text)).toBe(slug);
});

test.each([
  ["Проверка договора", "proverka-dogovora"],
  ["Έλεγχος σύμβασης", "elegchos-symvasis"],
  ["NDA合同审查", "nda-he-tong-shen-cha"],
  ["계약 검토", "gyeyag-geomto"],
  ["Révision ⚖️", "revision"],
  ["§§", slugify("§§")],
])("the name for the title %j is %j", (title, name) => {
  expect(nameForTitle(title)).toBe(name);
});

test("titles in other scripts get distinct names that never change", () => {
  expect(["契約審査", "契約作成", "NDA 審査", "§§"].map(slugify)).toMatchInlineSnapshot(`
    [
      "skill-1n6nyrm",
      "skill-0zud2dm",
      "nda-1bgfc3b",
      "skill-0e63ohd",
    ]
  `);
});

test.each([
  [{ title: " Lease ", name: "x" }, "Lease"],
  [{ title: "", name: "mutual-nda-review" }, "Mutual NDA review"],
  [{ title: "", name: "" }, ""],
])("titleOf(%j) is %j", (fields, title) => {
  expect(titleOf(fields)).toBe(title);
});
