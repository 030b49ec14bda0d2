import { expect, test } from "vitest";
import { parseSkill, setField, withFloor } from "..";
import { errorsIn } from "../testing/errors";

const file = (settings: string) =>
  `---\nname: lease\ndescription: Checks.\n${settings}---\nCheck.\n`;
const tierIn = (source: string) => parseSkill(source).fields.minimumInferenceTier;

test.each([
  "minimum_inference_tier: 2\n",
  "minimumInferenceTier: Tier 2\n",
  'metadata:\n  minimum-inference-tier: "2"\n',
  "lqia:\n  minimum_inference_tier: 2\n",
  "lq_ai:\n  min_inference_tier: 2\n",
  "lq_ai:\n  minimum_inferance_tier: 2\n",
  "minimum_inference_tier: 2\nlq_ai:\n  minimum_inference_tier: 4\n",
])("the tier in %j applies, and an edit leaves it in one place", (settings) => {
  const source = file(settings);
  const inPlace = (tier: number) => file(`lq_ai:\n  minimum_inference_tier: ${tier}\n`);
  expect([tierIn(source), errorsIn(source)]).toEqual([2, []]);
  expect(setField(source, "minimumInferenceTier", 3)).toBe(inPlace(3));
  expect(setField(source, "minimumInferenceTier", null)).toBe(file(""));
  expect(withFloor(source, 3)).toBe(inPlace(2));
});

test("a stray tier loosens nothing", () => {
  expect(tierIn(file("minimum_inference_tier: 4\nlq_ai:\n  minimum_inference_tier: 1\n"))).toBe(1);
});

test.each([
  "minimum_inference_tier: local\n",
  "lq_ai:\n  columns:\n    - { name: Rent, query: How much, min_inference_tier: 1 }\n",
])("the tier in %j cannot be applied, so it is an error", (settings) => {
  expect(errorsIn(file(settings))).toHaveLength(1);
});
