import fc from "fast-check";
import { expect, it } from "vitest";
import {
  type FieldName,
  parseSkill,
  setField,
  type SkillFields,
  type SkillInput,
} from "@/lib/core/skill-file";
import { mergeSource, type Side } from ".";

const SEEDED = { seed: 20260301, numRuns: 25 };

const BASE = `---
name: lease-review # fixed
description: >
  Reviews a lease.
allowed-tools: Read Grep
author: &firm Example LLP
owner: *firm
lq_ai:
  # Shown in the library
  title: Lease Review
  tags: [a, b]
  inputs:
    required:
      - name: a
        type: document
    optional:
      - b
---

Read the lease.
`;

const name = fc.constantFrom("a", "b", "c", "d");
const text = fc.oneof(fc.string(), fc.constantFrom("a: b", "x # y", "two\nlines", "1.10", "---"));
const input: fc.Arbitrary<SkillInput> = fc.record({
  name,
  required: fc.boolean(),
  type: fc.constantFrom("text", "document", "enum"),
  choices: fc.uniqueArray(name),
});
const changes = fc.record(
  {
    description: text,
    title: text,
    author: text,
    version: text,
    tags: fc.uniqueArray(name),
    allowedTools: fc.uniqueArray(name),
    inputs: fc.uniqueArray(input, { selector: (each) => each.name }),
    columns: fc.uniqueArray(fc.record({ name, query: text }), { selector: (each) => each.name }),
    userInvocable: fc.boolean(),
    minimumInferenceTier: fc.constantFrom(null, 1, 2),
  },
  { requiredKeys: [] },
);

/** Sets the fields, and signs the work with a comment and an unknown key. */
function edited(side: Side, fields: Partial<SkillFields>): string {
  const source = Object.entries(fields).reduce(
    (current, [field, value]) => setField(current, field as FieldName, value),
    BASE,
  );
  return source.replace("\nowner:", `\n# by ${side}\n${side}_key: 1\nowner:`);
}

it("takes each field from the side that changed it, and always gives a readable skill", () => {
  const choices = fc.infiniteStream(fc.constantFrom<Side>("mine", "theirs"));
  fc.assert(
    fc.property(changes, changes, choices, (myChanges, theirChanges, stream) => {
      const [mine, theirs] = [edited("mine", myChanges), edited("theirs", theirChanges)];
      const merge = mergeSource({ base: BASE, mine, theirs });
      const result = parseSkill(merge.resolve(merge.conflicts.map(() => stream.next().value)));

      expect(result.problem).toBeNull();
      expect(result.source.match(/# by \w+|\w+_key/g)?.sort()).toEqual([
        "# by mine",
        "# by theirs",
        "mine_key",
        "theirs_key",
      ]);
      const [myFields, theirFields] = [parseSkill(mine).fields, parseSkill(theirs).fields];
      for (const field of Object.keys(result.fields) as FieldName[]) {
        if (!(field in theirChanges)) expect(result.fields[field]).toEqual(myFields[field]);
        else if (!(field in myChanges)) expect(result.fields[field]).toEqual(theirFields[field]);
      }
      const names = result.fields.inputs.map((each) => each.name);
      expect(names).toEqual([...new Set(names)]);
    }),
    SEEDED,
  );
});

it("never asks when the two sides change different fields", () => {
  fc.assert(
    fc.property(changes, changes, (myChanges, all) => {
      const others = Object.entries(all).filter(([field]) => !(field in myChanges));
      const theirs = edited("theirs", Object.fromEntries(others));
      expect(
        mergeSource({ base: BASE, mine: edited("mine", myChanges), theirs }).conflicts,
      ).toEqual([]);
    }),
    SEEDED,
  );
});
