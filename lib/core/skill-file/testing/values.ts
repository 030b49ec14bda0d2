import fc from "fast-check";
import { type FieldName, parseSkill, type SkillFields } from "..";

/** Pieces of text that mean something to YAML, or that are hard to store. */
export const AWKWARD = [
  " ",
  "  ",
  "\n",
  "\n\n",
  "\r\n",
  "\r",
  "\t",
  "---",
  "...",
  ": ",
  ":",
  " #",
  "#",
  "'",
  '"',
  "\\",
  "- ",
  "? ",
  "[",
  "]",
  "{",
  "}",
  ",",
  "|",
  ">",
  "&a ",
  "*a",
  "!",
  "%",
  "`",
  "null",
  "~",
  "true",
  "no",
  "1.10",
  "0x1F",
  "\0",
  "\ud800",
  "\u0085",
  "\u2028",
  "\ufeff",
  "\u200b",
  "\u00a0",
  "é",
  "契約",
  "😀",
  "clause",
  "Review this NDA",
  "a long phrase about the governing law of a fictional agreement ",
  "__proto__",
];

export const text = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .array(fc.constantFrom(...AWKWARD), { maxLength: 6 })
      .map((parts) => parts.join("")),
  },
  { weight: 1, arbitrary: fc.string({ unit: "binary" }) },
);
const name = fc.oneof(fc.constantFrom("document", "side", "notes", "Term", "Law"), text);
const texts = fc.array(name, { maxLength: 4 });
const tier = fc.integer({ min: 0, max: 6 });
const input = fc.record(
  {
    name,
    required: fc.boolean(),
    choices: texts,
    description: text,
    type: fc.constantFrom("text", "document", "enum", "boolean", "integer", "structured"),
    default: fc.oneof(fc.constantFrom("true", "30", "007"), text),
  },
  { requiredKeys: ["name", "required", "type", "choices"] },
);
const column = fc.record(
  { name, query: text, ensembleVerification: fc.boolean(), minimumInferenceTier: tier },
  { requiredKeys: ["name", "query"] },
);

export const requiredFirst = (inputs: SkillFields["inputs"]): SkillFields["inputs"] =>
  inputs.toSorted((a, b) => Number(b.required) - Number(a.required));

export const fields = fc.record<SkillFields>({
  name: text,
  description: text,
  title: text,
  version: text,
  author: text,
  jurisdiction: text,
  category: text,
  license: text,
  compatibility: text,
  argumentHint: text,
  whenToUse: text,
  outputFormat: text,
  tags: texts,
  triggerExamples: texts,
  allowedTools: texts,
  toolUsage: texts,
  inputs: fc.array(input, { maxLength: 4 }).map(requiredFirst),
  columns: fc.array(column, { maxLength: 3 }),
  minimumInferenceTier: fc.option(tier),
  ensembleVerification: fc.boolean(),
  useOrganizationProfile: fc.boolean(),
  isOrganizationProfile: fc.boolean(),
  selfImprovement: fc.boolean(),
  disableModelInvocation: fc.boolean(),
  userInvocable: fc.boolean(),
  alwaysApply: fc.boolean(),
});
export const fieldName = fc.constantFrom(...(Object.keys(parseSkill("").fields) as FieldName[]));
