import { expect, test } from "vitest";
import { parseSkill } from "../parse-skill";
import { makePortable } from "../portable";
import { applyEdits } from "../text";
import { lintSkill } from "./lint-skill";

const ORIGINAL = "---\nname: a\ndescription: D.\nlq_ai:\n  minimum_inference_tier: 1\n---\nBody\n";
const EXPORTED = makePortable(ORIGINAL).source;

const packedIn = (source: string) =>
  lintSkill(parseSkill(source)).find(({ code }) => code === "packed_settings");

test("a pasted portable export is noticed, and its fix brings the settings back", () => {
  expect(applyEdits(EXPORTED, packedIn(EXPORTED)!.fix!.edits)).toBe(ORIGINAL);
  expect(packedIn(ORIGINAL)).toBeUndefined();
});

test("damaged settings are reported without a fix", () => {
  const damaged = packedIn(EXPORTED.replace("tier: 1", "tier: [1"));
  expect([damaged?.message, damaged?.fix]).toEqual([expect.stringContaining("damaged"), undefined]);
});
