import fc from "fast-check";
import { expect, test } from "vitest";
import { repairSkill } from ".";
import { composeSkill, parseSkill } from "..";
import { damagedSource } from "../testing/sources";
import { text } from "../testing/values";

const RUNS = { seed: 2031, numRuns: 150 };

test("any text is repaired without an exception, once and for all", () => {
  const property = fc.property(fc.oneof(damagedSource, text), text, (damaged, name) => {
    const { source, repairs } = repairSkill(damaged, { name });
    expect(repairs.length === 0).toBe(source === damaged);
    expect(repairSkill(source, { name })).toEqual({ source, repairs: [] });
  });
  fc.assert(property, RUNS);
});

test("what the editor writes needs no repair", () => {
  const property = fc.property(text, text, fc.array(text), (description, title, tags) => {
    fc.pre(description.trim() !== "");
    const source = composeSkill({ name: "leases", description, title, tags }, "Go.");
    expect(repairSkill(source, { name: "other" })).toEqual({ source, repairs: [] });
  });
  fc.assert(property, RUNS);
});

test("a sentence typed as a description is read as typed", () => {
  const word = fc.constantFrom("Use", "when:", "`nda`", "[file]", "@ann", "*all*", "#4", "it's");
  const property = fc.property(fc.array(word, { minLength: 1, maxLength: 5 }), (words) => {
    const description = words.join(" ");
    const typed = `---\nname: leases\ndescription: ${description}\n---\nGo.`;
    const { source } = repairSkill(typed, { name: "other" });
    expect(parseSkill(source).fields.description).toBe(description);
  });
  fc.assert(property, RUNS);
});
