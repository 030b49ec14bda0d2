import { expect, test } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { importOne, skillText } from "../testing/import-files";
import { convertVariables } from "./convert-variables";

test.each([
  ["{{ x }}", {}],
  [
    '{{x | textarea:placeholder="Note: a=b":required}}',
    { required: true, description: "Note: a=b" },
  ],
  [
    '{{x | select:options=["A: one, two","B"]:default="B"}}',
    { type: "enum", choices: ["A: one, two", "B"], default: "B" },
  ],
  [
    "{{x | select:options=[a, b]:required=false}}",
    { type: "enum", choices: ["a", "b"], default: "" },
  ],
  ["{{x | type=checkbox:default=true}}", { type: "boolean", default: "true" }],
  [
    "{{x\u00a0|\u00a0select:options=[“A, B”,“C”]:default=“C”}}",
    { type: "enum", choices: ["A, B", "C"], default: "C" },
  ],
  ["{{x | checkbox}}", { type: "boolean", default: "false" }],
  ["{{x | number:min=1}}", { type: "integer", default: "" }],
  ["{{x | number:step=0.5}}", { default: "" }],
  ["{{x | date}}", { default: "" }],
  ["{{x:formal| very plain }}", { type: "enum", choices: ["formal", "very plain"] }],
])("converts %s", (variable, expected) => {
  expect(convertVariables(`{{x}} ${variable} {{x}} ${variable}`)).toEqual({
    text: "{{x}} {{x}} {{x}} {{x}}",
    inputs: [{ name: "x", required: false, type: "text", choices: [], ...expected }],
    warnings: [],
  });
});

test.each([
  ["{{client name}} {{ client name }}", "{{client_name}} {{client_name}}"],
  ["{{Tenant’s address (full)}} {{当事者 名}}", "{{Tenant_s_address_full}} {{当事者_名}}"],
  ["{{side:buyer|seller}} {{side:lender|borrower}}", "{{side}} {{side_2}}"],
])("gives each variable of %s a name that a placeholder can spell", (prompt, text) => {
  const converted = convertVariables(prompt);
  expect(converted.text).toBe(text);
  expect(converted.inputs.map(({ name }) => `{{${name}}}`)).toEqual([...new Set(text.split(" "))]);
});

test("asks for nothing that is filled in at each use, or is another template language's", () => {
  const text =
    '{{CURRENT_DATE}} {{Current_User}} {{#each}} {{prompt:end:9}} {{a | upper}} {{"a": 1}} {{ }}';
  expect(convertVariables(text)).toEqual({ text, inputs: [], warnings: [] });
});

test("a no-break space does not hide what is filled in at each use", () => {
  expect(convertVariables("{{\u00a0CURRENT_DATE\u00a0}}").text).toBe("{{CURRENT_DATE}}");
});

test("warns of what only Open WebUI can fill in", () => {
  expect(convertVariables("{{CLIPBOARD}}")).toMatchObject({
    inputs: [{ name: "CLIPBOARD" }],
    warnings: [expect.stringContaining("Open WebUI filled in “CLIPBOARD” by itself.")],
  });
});

const PROMPT = "Write to {{other side}} in a {{style:firm|warm}} way.";

test.each([
  ["letters.csv", `Name,Prompt\nLetter,${PROMPT}`],
  ["Letter.txt", PROMPT],
  ["letters.json", JSON.stringify([{ command: "/letter", content: PROMPT }])],
])("the variables in %s become inputs, and the preview shows it", async (name, content) => {
  const { source, repairs } = await importOne(name, content);
  const { body, fields } = parseSkill(source!);
  expect(body.trim()).toBe("Write to {{other_side}} in a {{style}} way.");
  expect(fields.inputs).toMatchObject([
    { name: "other_side", type: "text" },
    { name: "style", type: "enum", choices: ["firm", "warm"] },
  ]);
  expect(repairs).toContainEqual(expect.objectContaining({ code: "variables", before: PROMPT }));
});

test("a SKILL.md is kept as it is", async () => {
  const source = skillText("letter", PROMPT);
  expect(await importOne("letter.md", source)).toMatchObject({ source, repairs: [] });
});
