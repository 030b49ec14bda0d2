import { describe, expect, test } from "vitest";
import { applyEdits, type Diagnostic, lintSkill, LIMITS, parseSkill, type SkillFileInfo } from "..";

const BASICS = "name: lease\ndescription: Reads a lease.";
const withYaml = (yaml: string): string => `---\n${yaml}\n---\n\nRead it.\n`;
const withSetting = (yaml: string): string => withYaml(`${BASICS}\n${yaml}`);
const withLq = (yaml: string): string => withSetting(`lq_ai: { ${yaml} }`);
const withName = (name: string): string => withYaml(`name: ${name}\ndescription: d`);
const withDescription = (text: string): string => withYaml(`name: a\ndescription: ${text}`);
const withBody = (body: string): string =>
  `---\n${BASICS}\ninputs: { optional: [perspective, { name: lease, type: file }] }\n---\n\n${body}`;

const FILES = [
  { path: "reference/rent table.md", size: 1 },
  { path: "reference/rubric.md", size: 1 },
];

function faults(source: string, files: SkillFileInfo[] = FILES): Diagnostic[] {
  return lintSkill(parseSkill(source), files).filter(({ severity }) => severity !== "advice");
}

/** In each source «marks» the range. The last column is what the fix makes of that range. */
const CASES: [summary: string, source: string, fixed?: string][] = [
  ["error missing_name name", `«---»\ndescription: d\n---\nBody`],
  ["error missing_description description", withYaml("name: a\n«description:»")],
  ["error invalid_name name", withName("«NDA Review»"), "nda-review"],
  ["error invalid_name name", withName(`«${"a".repeat(65)}»`), "a".repeat(64)],
  ["error reserved_name name", withName("«claude-api»"), "my-claude-api"],
  ["error description_too_long description", withDescription(`«${"x".repeat(4_097)}»`)],
  ["error title_too_long title", withSetting(`title: «${"x".repeat(201)}»`)],
  [
    "error compatibility_too_long compatibility",
    withSetting(`compatibility: «${"x".repeat(501)}»`),
  ],
  ["error invalid_flag alwaysApply", withSetting("always-apply: «yes»"), "true"],
  ["error invalid_flag userInvocable", withSetting('user_invocable: «"false"»'), "false"],
  ["error invalid_flag selfImprovement", withLq("self_improvement: «maybe»")],
  ["error invalid_tier minimumInferenceTier", withLq("minimum_inference_tier: «6»")],
  ["error invalid_tier minimumInferenceTier", withLq("minimum_inference_tier: «'2'»"), "2"],
  [
    "error invalid_tier columns",
    withLq("columns: [{ name: A, query: Q, minimum_inference_tier: «1.5» }]"),
  ],
  ["error table_without_columns columns", withLq("output_format: «table»")],
  [
    "error duplicate_column_name columns",
    withLq("columns: [{ name: A, query: Q }, { name: «A», query: R }]"),
  ],
  ["error missing_column_name columns", withLq('columns: [{ name: «""», query: Q }]')],
  ["error missing_column_query columns", withLq("columns: [{ name: «A» }]")],
  [
    "error duplicate_input_name inputs",
    withLq("inputs: { required: [a], optional: [{ name: «a» }] }"),
  ],
  ["error missing_input_name inputs", withLq('inputs: { required: [«""»] }')],
  [
    "error unknown_resource_type frontmatter",
    withSetting("resources: [{ path: a, type: «image» }]"),
  ],
  ["error unstorable_character body", withBody("a«\0»b"), ""],
  ["error unstorable_character body", withBody("😀«\ud83d»"), ""],
  ["error unstorable_character description", withDescription('«"a\\0b"»'), "ab"],
  ["error unstorable_character frontmatter", withLq('«"k\\ud800"»: 1'), "k"],
  ["warning description_not_portable description", withDescription(`«${"x".repeat(1_025)}»`)],
  ["warning title_not_portable title", withSetting(`title: «${"x".repeat(129)}»`)],
  ["warning body_not_portable body", withBody(`«Read.»\n${"x".repeat(50_000)}`)],
  ["warning empty_body body", `«---»\n${BASICS}\n---\n`],
  ["warning invalid_version version", withSetting("version: «v1.10»"), "1.10.0"],
  ["warning invalid_version version", withSetting("version: «spring»")],
  [
    "warning value_cut_by_comment description",
    withDescription("«Check clause #4 first»"),
    '"Check clause #4 first"',
  ],
  ["warning value_cut_by_comment title", withSetting("title: «#1 lease»"), '"#1 lease"'],
  ["warning curly_quotes title", withSetting("title: «“Lease check”»"), '"Lease check"'],
  ["warning curly_quotes tags", withSetting("tags: [a, «‘rent’»]"), '"rent"'],
  ["warning misspelt_key license", withSetting("«licence»: MIT"), "license"],
  ["warning misspelt_key frontmatter", withSetting("«lq-ai»: {}"), "lq_ai"],
  ["warning misspelt_key description", withSetting("«descripton»: again")],
  [
    "warning misspelt_key inputs",
    withLq("inputs: { optional: [{ name: a, «defualt»: b }] }"),
    "default",
  ],
  ["warning misplaced_key minimumInferenceTier", withSetting("«minimum_inference_tier»: 1")],
  [
    "warning unquoted_text triggerExamples",
    withSetting("lq_ai:\n  trigger_examples:\n    - «Check: rent»"),
    '"Check: rent"',
  ],
  ["warning wrong_type author", withSetting("author:\n  «- A\n  - B»")],
  ["warning wrong_type inputs", withLq("«inputs:» [a]")],
  ["warning empty_item triggerExamples", withLq('trigger_examples: [«""»]')],
  [
    "warning enum_without_choices inputs",
    withLq("inputs: { optional: [{ name: a, type: «enum» }] }"),
  ],
  [
    "warning invalid_default inputs",
    withLq("inputs: { optional: [{ name: a, type: enum, values: [b], default: «c» }] }"),
  ],
  [
    "warning column_tier_looser columns",
    withLq(
      "minimum_inference_tier: 2, columns: [{ name: A, query: Q, minimum_inference_tier: «4» }]",
    ),
    "2",
  ],
  ["warning missing_file body", withBody("See [terms](«terms.md»#rent).")],
  ["warning missing_file body", withBody("See `«references/Rubric.md»`."), "reference/rubric.md"],
  ["warning missing_file body", withBody("See «examples/one.md».")],
  ["warning unknown_placeholder body", withBody("For «{{perspectve}}»."), "{{perspective}}"],
  ["warning unknown_placeholder body", withBody("In a «{{tone:formal|plain}}» way.")],
  ["warning dollar_argument body", withBody("$ARGUMENTS[0] owes «$1»."), "\\$1"],
  ["warning claude_variable body", withBody("${CLAUDE_SKILL_DIR} «${CLAUDE_PLUGIN_ROOT}»")],
  ["warning document_placeholder body", withBody("Read «{{lease}}».")],
  ["warning second_frontmatter body", withBody("«---\nname: again\n---»\nText")],
  ["warning stranded_tier body", withBody("lq_ai:\n«  minimum_inference_tier: 1»\nText")],
  ["warning shell_substitution body", withBody("Today is «!`date`».")],
  ["warning shell_substitution body", withBody("«```!»\ndate\n```")],
  ["warning dollar_amount body", withBody("Over «$1,000»."), "\\$1,000"],
  ["warning dollar_amount body", withBody("Over «$5» million."), "\\$5"],
  ["warning invisible_character body", withBody("a«\u202e\u200b»b"), ""],
  ["warning invisible_character body", withBody("a«\v»b"), " "],
  ["warning invisible_character description", withDescription('«"a\\u202eb"»'), '"ab"'],
];

test.each(CASES)("case %#: %s", (summary, marked, fixed) => {
  const source = marked.replace(/[«»]/g, "");
  const range = { from: marked.indexOf("«"), to: marked.indexOf("»") - 1 };
  const found = faults(source);
  expect(found.map(({ severity, code, field }) => `${severity} ${code} ${field}`)).toEqual([
    summary,
  ]);
  expect(found[0]!.range).toEqual(range);

  const result = found[0]!.fix && applyEdits(source, found[0]!.fix.edits);
  expect(result).toBe(
    fixed === undefined ? undefined : applyEdits(source, [{ ...range, insert: fixed }]),
  );
});

test.each([
  ["a description of 1,024 emoji", withDescription("😀".repeat(1_024))],
  ["a byte-order mark", `\ufeff${withBody("Text")}`],
  ["real comments", withSetting("version: 1.0.0-rc.1 # next\ntitle: Lease review  # short")],
  [
    "keys of other tools",
    withSetting("model: any\ntools: Read\ncreated: today\nmetadata: { autor: A }"),
  ],
  ["an argument hint in brackets", withSetting("argument-hint: [file]")],
  [
    "links that resolve",
    withBody(
      "[a](./reference/rubric.md#top) [b](reference/rent%20table.md) [c](<reference/rent table.md>)",
    ),
  ],
  [
    "links elsewhere",
    withBody("[a](https://example.com/references/a.md) [b](#top) [c](mailto:a@example.com)"),
  ],
  [
    "patterns and samples",
    withBody("`references/<state>.md`, `[a](b.md)`\n```\n[a](b.md) {{x}}\n---\nname: a\n---\n```"),
  ],
  ["arguments and inputs", withBody("$ARGUMENTS, $1, \\$1,000 and {{perspective}}")],
  ["what is filled in at each use", withBody("{{CURRENT_DATE}} for {{current_user}}")],
  ["rules around prose", withBody("---\nNote: a point.\n---")],
  ["an exclamation before code", withBody("Use `#REF!` or `!` as `x`.")],
  ["joiners that shape text", withBody("👩‍⚖️ می‌خواهم")],
])("says nothing about %s", (_title, source) => {
  expect(faults(source)).toEqual([]);
});

describe("files", () => {
  const sized = (count: number, size: number): SkillFileInfo[] =>
    Array.from({ length: count }, (_, index) => ({ path: `assets/${index}`, size }));
  const named = (...paths: string[]): SkillFileInfo[] => paths.map((path) => ({ path, size: 1 }));

  test.each([
    [[], sized(LIMITS.files, 1)],
    [[], sized(5, LIMITS.fileBytes)],
    [["too_many_files"], sized(LIMITS.files + 1, 1)],
    [["file_too_large"], sized(1, LIMITS.fileBytes + 1)],
    [["files_too_large"], sized(6, LIMITS.fileBytes)],
    [["invalid_file_path"], named("../a.md")],
    [["duplicate_file_path"], named("a.md", "a.md")],
    [["clashing_file_path"], named("É.md", "e\u0301.md")],
    [["clashing_file_path"], named("a/b/c.md", "a/B")],
  ])("case %#: %j", (codes, files) => {
    expect(faults(withBody("Text"), files).map(({ code }) => code)).toEqual(codes);
  });

  test("are not checked when unknown", () => {
    const codes = lintSkill(parseSkill(withBody("[a](b.md)"))).map(({ code }) => code);
    expect(codes).not.toContain("missing_file");
    expect(codes).not.toContain("missing_example");
  });
});

test("broken YAML is reported once, not again as missing fields", () => {
  expect(lintSkill(parseSkill(withYaml("title: a: b"))).map(({ code }) => code)).toEqual([
    "invalid_yaml",
  ]);
});

test("errors come first, and a code is repeated at most 20 times", () => {
  const codes = faults(withBody(`Over ${"$100 ".repeat(90_000)}\0`)).map(({ code }) => code);
  expect(codes).toEqual([
    "unstorable_character",
    "body_not_portable",
    ...Array(20).fill("dollar_amount"),
  ]);
});

test("of a skill that is too long, nothing else is worked out", () => {
  const source = withBody(`\0${"$100 ".repeat(100_000)}`);
  expect(lintSkill(parseSkill(source)).map(({ code }) => code)).toEqual(["source_too_long"]);
});

test("far past the limit, the rest is not even counted", () => {
  expect(lintSkill(parseSkill(`---\n${"a: b\n".repeat(4e6)}`))).toMatchObject([
    { code: "source_too_long", message: expect.stringContaining("at least 1,000,001 characters") },
  ]);
});

// Quadratic work on any of these would run far past the test's time limit.
test.each([
  " ",
  "[",
  "](",
  "](<",
  "`",
  " !`",
  "{{ ",
  "$1",
  "$0 $1 ",
  "{{a",
  "#",
  "-",
  ".",
  " references/",
  "state if enforceab ",
])("lints the longest text made of %j in good time", (unit) => {
  const source = withBody(`x${unit.repeat((LIMITS.source - 200) / unit.length)}`);
  expect(faults(source)[0]?.code).toBe("body_not_portable");
});
