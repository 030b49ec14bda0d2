import { expect, test } from "vitest";
import { composeSkill, parseSkill, type SkillFields, type SkillInput, versionAdvice } from "..";

const side: SkillInput = {
  name: "side",
  required: false,
  type: "enum",
  choices: ["buyer", "seller"],
  default: "buyer",
};
const notes: SkillInput = { name: "notes", required: false, type: "text", choices: [] };
const { fields: before } = parseSkill(
  composeSkill({ name: "a", version: "1.2.3", outputFormat: "report", inputs: [side] }, ""),
);

test.each<[Partial<SkillFields>, string, RegExp]>([
  [{ inputs: [] }, "2.0.0", /removes the input “side”/],
  [{ inputs: [{ ...side, default: "seller" }] }, "2.0.0", /changes the default of “side”/],
  [{ inputs: [{ ...side, choices: ["buyer"] }] }, "2.0.0", /removes a choice/],
  [{ inputs: [side, { ...notes, required: true }] }, "2.0.0", /adds the required input/],
  [
    { outputFormat: "table", inputs: [side, notes] },
    "2.0.0",
    /^This edit changes the output format\.$/,
  ],
  [{ inputs: [side, notes] }, "1.3.0", /adds the optional input “notes”/],
  [{ inputs: [{ ...side, choices: [...side.choices, "lender"] }] }, "1.3.0", /adds a choice/],
  [{ inputs: [side, notes], version: "1.2.4" }, "1.3.0", /optional input/],
  [{ description: "Reworded." }, "1.2.4", /as they were/],
])("%j calls for %s", (changes, version, reason) => {
  expect(versionAdvice(before, { ...before, ...changes })).toMatchObject({
    version,
    reason: expect.stringMatching(reason),
  });
});

test.each(["1.2.4", "3.0.0", "draft 2", ""])(
  "nothing is advised when the author chose %j",
  (version) => {
    expect(versionAdvice(before, { ...before, version })).toBeNull();
  },
);
