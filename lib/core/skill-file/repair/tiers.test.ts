import fc from "fast-check";
import { expect, test } from "vitest";
import { repairSkill } from ".";
import { parseSkill } from "..";
import { makePortable } from "../portable";
import { errorsIn } from "../testing/errors";

const BASICS = "name: lease-check\ndescription: Checks a lease.\n";
const TIER = "lq_ai:\n  minimum_inference_tier: 1\n";
const file = (settings: string) => `---\n${settings}---\n\nCheck the lease.\n`;
const SKILL = file(`${BASICS}disable-model-invocation: true\n${TIER}`);
const repaired = (text: string) => repairSkill(text, { name: "upload" }).source;

test.each([
  "<!-- Example firm's copy. -->\n",
  "<!--\nOne\n\nTwo\n---\nThree\nFour\n-->\n\n",
  "# SKILL.md\n\n",
  "Here is your skill:\n\n",
])("settings below %j all take effect, and that text is kept", (preamble) => {
  const { fields, body } = parseSkill(repaired(preamble + SKILL));
  expect(fields).toEqual(parseSkill(SKILL).fields);
  expect(body).toBe(`${preamble.trim()}\n\nCheck the lease.\n`);
});

test.each([
  ["a long preface", `One.\nTwo.\nThree.\nFour.\nFive.\n${SKILL}`],
  ["a chat's words and its code fence", `Here it is:\n\n\`\`\`markdown\n${SKILL}\`\`\`\n`],
  ["a comment on the fence's line", `<!-- Ours -->${SKILL}`],
  ["no fences and no name", `${TIER}\nCheck the lease.\n`],
  ["another file's settings first", `---\ntitle: Page\n---\n${SKILL}`],
  ["settings added by an earlier import", `---\n${BASICS}---\n\n<!-- Ours -->\n${SKILL}`],
  ["a fence in the middle", file(`${BASICS}---\n${TIER}`)],
  ["a fence too early, and no other", `---\n${BASICS}---\n${TIER}\nCheck the lease.\n`],
  ["no indentation", file(`${BASICS}lq_ai:\nminimum_inference_tier: 1\n`)],
  ["the wrong parent", file(`${BASICS}metadata:\n  minimum_inference_tier: "1"\n`)],
  ["a misspelt parent", file(BASICS + TIER.replace("lq_ai", "lqia"))],
  ["a shortened key", file(BASICS + TIER.replace("minimum", "min"))],
  ["markdown's escapes", file(BASICS + TIER.replaceAll("_", "\\_"))],
  [
    "a looser second spelling",
    file(`${BASICS}lq_ai:\n  minimum_inference_tier: 4\nLQ-AI:\n  minimumInferenceTier: 1\n`),
  ],
  [
    "a damaged portable export",
    makePortable(SKILL).source.replace("    name: lease-check", "    name: ["),
  ],
])("a tier survives %s", (_damage, text) => {
  const source = repaired(text);
  expect(parseSkill(source).fields.minimumInferenceTier).toBe(1);
  expect(repaired(source)).toBe(source);
});

test.each([
  [
    "a column's own",
    file(
      `${BASICS}lq_ai:\n  output_format: table\n  columns:\n    - name: Rent\n      query: How much?\n      minimum_inference_tier: 1\n`,
    ),
  ],
  ["one in a sample", `${file(BASICS)}\n\`\`\`yaml\n${TIER}\`\`\`\n`],
  ["one that is commented out", file(`${BASICS}# minimum_inference_tier: 1\n`)],
  ["one that the instructions explain", `${file(BASICS)}\nWrite \`minimum_inference_tier: 1\`.\n`],
])("%s is not the skill's tier", (_kind, text) => {
  expect(repaired(text)).toBe(text);
});

test.each(["lq_ai: minimum_inference_tier: 1\n", 'lq_ai: "minimum_inference_tier: 1"\n'])(
  "a tier that cannot be put back, as in %j, is refused",
  (settings) => expect(errorsIn(repaired(file(BASICS + settings)))).not.toEqual([]),
);

test("however the lines around a tier are damaged, it holds or the skill is refused", () => {
  const lines = SKILL.split("\n");
  const stray = fc.constantFrom(
    "",
    "---",
    "...",
    "```",
    "# Note",
    "<!-- x -->",
    "Note: x",
    "a: |",
    "—",
    "lq_ai:",
  );
  const edit = fc.tuple(fc.nat(lines.length), fc.oneof(stray, fc.constant(null)));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
    const damaged = [...lines];
    for (const [at, line] of edits) {
      if (line !== null) damaged.splice(at, 0, line);
      else if (!damaged[at]?.includes("tier")) damaged.splice(at, 1);
    }
    const source = repaired(damaged.join("\n"));
    if (errorsIn(source).length > 0) return;
    expect(parseSkill(source).fields.minimumInferenceTier, damaged.join("\n")).toBe(1);
  });
  fc.assert(property, { seed: 2031, numRuns: 500 });
});
