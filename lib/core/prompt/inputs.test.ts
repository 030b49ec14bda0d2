import { expect, test } from "vitest";
import type { SkillInput } from "@/lib/core/skill-file";
import { type InputValues, type Material, resolveInputs } from "./inputs";

const NOTHING: Material = { documents: [], pasted: null };

function input(name: string, more: Partial<SkillInput> = {}): SkillInput {
  return { name, required: true, type: "text", choices: [], ...more };
}

test.each<[Partial<SkillInput>, InputValues[string], unknown]>([
  [{ type: "boolean" }, false, false],
  [{ type: "boolean", default: "True" }, "", true],
  [{ type: "boolean" }, "perhaps", "invalid"],
  [{ type: "integer" }, 0, 0],
  [{ type: "integer" }, "007", "007"],
  [{ type: "integer" }, "12345678901234567891", "12345678901234567891"],
  [{ type: "integer" }, "1,000", "invalid"],
  [{ type: "enum", choices: ["1", "2"] }, 2, 2],
  [{ type: "enum", choices: ["buyer"] }, ["buyer"], "invalid"],
  [{ type: "structured" }, { cap: 1 }, { cap: 1 }],
  [{}, " \n", "missing"],
  [{}, null, "missing"],
])("%j given %j", (declared, value, expected) => {
  const { values, problems } = resolveInputs([input("x", declared)], { x: value }, NOTHING);
  expect(problems[0]?.kind ?? values.x).toEqual(expected);
});

test("an input named like a property of every object is still missing", () => {
  expect(resolveInputs([input("constructor")], {}, NOTHING).problems).toHaveLength(1);
});

const file = (name: string, current = true) => ({ id: `id-${name}`, name, sha256: name, current });
const named = (name: string) => `[attached document: ${name}]`;

test.each<[string, string[], InputValues, Partial<Material>, InputValues]>([
  [
    "one input takes them all",
    ["a"],
    {},
    { documents: [file("1"), file("2")] },
    { a: `${named("1")} ${named("2")}` },
  ],
  [
    "this message's come first",
    ["a"],
    {},
    { documents: [file("1"), file("2", false)] },
    { a: named("1") },
  ],
  [
    "a follow-up uses earlier ones",
    ["a"],
    {},
    { documents: [file("1", false)] },
    { a: named("1") },
  ],
  ["one file fills one input", ["a", "b"], {}, { documents: [file("1")] }, { a: named("1") }],
  [
    "a named file is not used twice",
    ["a", "b"],
    { b: "id-1" },
    { documents: [file("1"), file("2")] },
    { a: named("2"), b: named("1") },
  ],
  [
    "pasted text counts",
    ["a"],
    {},
    { pasted: "earlier" },
    { a: "[the text in the user’s messages]" },
  ],
  [
    "a text pasted later may replace a file",
    ["a"],
    {},
    { documents: [file("1", false)], pasted: "now" },
    { a: `${named("1")}, unless the user’s latest message holds a new text` },
  ],
  [
    "namesakes are told apart",
    ["a", "b"],
    {},
    { documents: [file("1"), { ...file("2"), name: "1" }] },
    { a: named("1, marked document-1"), b: named("1, marked document-2") },
  ],
])("documents: %s", (_name, names, given, material, expected) => {
  const declared = names.map((name) => input(name, { type: "document" }));
  expect(resolveInputs(declared, given, { ...NOTHING, ...material }).values).toEqual(expected);
});
