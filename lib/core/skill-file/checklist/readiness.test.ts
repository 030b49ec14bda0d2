import { expect, test } from "vitest";
import {
  applyEdits,
  BODY_SECTIONS,
  composeSkill,
  type Diagnostic,
  lintSkill,
  parseSkill,
  readiness,
  SEVERITY_RUBRIC,
  type SkillFields,
  type SkillFileInfo,
  type SkillInput,
} from "..";

const input = (name: string, rest?: Partial<SkillInput>): SkillInput => ({
  name,
  required: true,
  type: "text",
  choices: [],
  ...rest,
});
const file = (path: string, size = 1): SkillFileInfo => ({ path, size });

const FIELDS: Partial<SkillFields> = {
  name: "lease-review",
  description:
    "Reviews a U.S. Office lease from Example Corp. Leasing for terms that a tenant should question.",
  title: "Lease review",
  version: "1.0.0",
  author: "A. Example",
  jurisdiction: "us",
  tags: ["leases", "real-estate", "review"],
  triggerExamples: ["Review this lease", "Can we sign?", "What is unusual here?"],
  inputs: [input("document", { type: "document" })],
};
const SECTIONS = BODY_SECTIONS.map(({ heading }) => `## ${heading}\n\nText.\n\n`).join("");
const BODY = `# Lease review\n\nReview the lease.\n\n${SECTIONS}${SEVERITY_RUBRIC}`;
const FILES = [file("examples/one.md")];

interface Change {
  fields?: Partial<SkillFields>;
  body?: string;
  files?: SkillFileInfo[];
}

function review({ fields, body = BODY, files = FILES }: Change): {
  source: string;
  advice: Diagnostic[];
  undone: string[];
  codes: string[];
} {
  const skill = parseSkill(composeSkill({ ...FIELDS, ...fields }, body));
  const items = readiness(skill, files);
  return {
    source: skill.source,
    advice: lintSkill(skill, files),
    undone: items.filter(({ advice }) => advice).map(({ code }) => code),
    codes: items.map(({ code }) => code),
  };
}

test.each<[string, Change]>([
  ["a conventional skill", {}],
  ["tags that end in a sign", { fields: { tags: ["review", "c++", "c#"] } }],
  [
    "other words for the headings",
    {
      body: BODY.replace("Workflow", "2. **Steps**").replace(
        "When this skill applies",
        "When to use",
      ),
    },
  ],
  [
    "exclusions without a heading",
    { body: BODY.replace("## When this skill does not apply", "Do not apply when:") },
  ],
  [
    "a rubric in a file",
    { body: BODY.replace(SEVERITY_RUBRIC, ""), files: [...FILES, file("reference/severity.md")] },
  ],
  ["a disclaimer", { body: `${BODY}Never say whether a term is enforceable.` }],
  [
    "an excluded opinion",
    { body: BODY.replace("not do\n\nText.", "not do\n\n- Advise on enforceability.") },
  ],
])("%s passes", (_title, change) => {
  expect(review(change)).toMatchObject({ advice: [], undone: [] });
});

test.each<[item: string, change: Change, adviceCode?: string]>([
  ["missing_title", { fields: { title: "" } }],
  ["missing_version", { fields: { version: "" } }],
  ["missing_author", { fields: { author: " " } }],
  ["missing_jurisdiction", { fields: { jurisdiction: "" } }],
  ["description_style", { fields: { description: "Reviews leases." } }],
  [
    "description_style",
    { fields: { description: "Reviews an office lease for a tenant. Use it often." } },
  ],
  ["tag_conventions", { fields: { tags: ["a", "b"] } }],
  ["tag_conventions", { fields: { tags: [..."abcdefg"] } }],
  ["tag_conventions", { fields: { tags: ["a", "b", "Real Estate"] } }, "tag_style"],
  ["few_trigger_examples", { fields: { triggerExamples: ["a", "b", "b"] } }],
  ["many_required_inputs", { fields: { inputs: [..."abcd"].map((name) => input(name)) } }],
  ["unconventional_input_name", { fields: { inputs: [input("contract")] } }],
  ["missing_opening", { body: BODY.replace("Review the lease.", "") }],
  ["missing_section_workflow", { body: BODY.replace("## Workflow", "```\n## Workflow\n```") }],
  [
    "missing_section_output",
    { body: BODY.replace("## Output\n\nText.", "## Output") },
    "empty_section",
  ],
  ["missing_rubric", { body: BODY.replace(SEVERITY_RUBRIC, "") }],
  ["enforceability_opinion", { body: `${BODY}Determine whether the clause is enforceable.` }],
  ["missing_example", { files: [] }],
  [
    "missing_perspective_examples",
    {
      fields: { inputs: [input("perspective", { type: "enum", choices: ["tenant", "landlord"] })] },
    },
  ],
  ["large_reference", { files: [...FILES, file("reference/all.md", 70_000)] }],
])("case %#: only %s is left to do, and is advised", (item, change, adviceCode = item) => {
  expect(review(change)).toMatchObject({
    undone: [item],
    advice: [{ code: adviceCode, severity: "advice" }],
  });
});

test.each<[string, Change]>([
  ["missing_rubric", { fields: { name: "lease-summary", tags: [] } }],
  ["missing_section_inputs", { fields: { inputs: [] } }],
  ["missing_section_workflow", { fields: { isOrganizationProfile: true } }],
])("%s is left out where it does not apply", (code, change) => {
  expect(review({}).codes).toContain(code);
  expect(review(change).codes).not.toContain(code);
});

test("a missing section is added in its conventional place", () => {
  const { source, advice } = review({ body: BODY.replace("## Workflow\n\nText.\n\n", "") });
  expect(parseSkill(applyEdits(source, advice[0]!.fix!.edits)).body).toBe(
    BODY.replace("## Workflow\n\nText.", "## Workflow"),
  );
});
