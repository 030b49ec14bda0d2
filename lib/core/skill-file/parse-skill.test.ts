import { describe, expect, test } from "vitest";
import { applyEdits, parseSkill, type SkillFields } from ".";

const skill = (yaml: string): string => `---\n${yaml}\n---\n\nBody\n`;

describe("the body", () => {
  test.each([
    ["drops one blank line", "---\na: 1\n---\n\nBody\n", "Body\n"],
    ["keeps a second blank line", "---\na: 1\n---\n\n\nBody", "\nBody"],
    ["needs no blank line", "---\na: 1\n---\nBody", "Body"],
    ["is empty after a final fence", "---\na: 1\n---", ""],
    ["keeps its own rules", "---\na: 1\n---  \nOne\n---\nTwo", "One\n---\nTwo"],
    ["follows a byte-order mark and CRLF", "\ufeff---\r\na: 1\r\n---\r\n\r\nBody\r\n", "Body\r\n"],
    ["is not started by an indented rule", "---\na: |\n  ---\n---\nBody", "Body"],
  ])("%s", (_title, source, body) => {
    const bodyRange = { from: source.length - body.length, to: source.length };
    expect(parseSkill(source)).toMatchObject({ problem: null, body, bodyRange });
  });

  test("leaves the frontmatter's range as the YAML between the fences", () => {
    expect(parseSkill("---\nname: a\n---\n").frontmatterRange).toEqual({ from: 4, to: 12 });
  });
});

describe("fields", () => {
  test.each<[string, Partial<SkillFields>]>([
    [
      "",
      {
        name: "",
        tags: [],
        minimumInferenceTier: null,
        userInvocable: true,
        useOrganizationProfile: true,
        alwaysApply: false,
      },
    ],
    [
      "version: 1.10\nname: 007\ntitle: True\nauthor: ~",
      { version: "1.10", name: "007", title: "True", author: "" },
    ],
    ["description: >\r\n  one\r\n  two\r\nname: a\r", { description: "one two\n", name: "a" }],
    [
      "metadata: { title: c, author: c, tags: 'x, y' }\ntitle: b\nlq_ai: { title: a }",
      { title: "a", author: "c", tags: ["x", "y"] },
    ],
    ["title: b\nlq_ai:\n  title:", { title: "b" }],
    [
      "allowed-tools: Read, Grep Bash(git add:*)",
      { allowedTools: ["Read", "Grep", "Bash(git add:*)"] },
    ],
    [
      "user_invocable: false\nalwaysApply: true\nwhen-to-use: Now",
      { userInvocable: false, alwaysApply: true, whenToUse: "Now" },
    ],
    ["argument-hint: [lease file]", { argumentHint: "[lease file]" }],
    [
      "lq_ai:\n  trigger_examples:\n    - Check this: now\n    -",
      { triggerExamples: ["Check this: now", ""] },
    ],
    ["name: &n a\ntitle: *n", { title: "a" }],
    [
      "lq_ai: { inputs: { required: [lost] } }\ninputs:\n  optional: [notes, { name: n, type: date, default: 1.50 }]\n  required:\n    - { name: lease, type: file, description: It }\n    - { name: side, type: enum, enum: [a, 2] }",
      {
        inputs: [
          { name: "lease", required: true, type: "document", description: "It", choices: [] },
          { name: "side", required: true, type: "enum", choices: ["a", "2"] },
          { name: "notes", required: false, type: "text", choices: [] },
          { name: "n", required: false, type: "text", default: "1.50", choices: [] },
        ],
      },
    ],
    [
      "lq_ai:\n  columns:\n    - { name: Term, query: How long, ensemble_verification: false, minimum_inference_tier: 2 }",
      {
        columns: [
          { name: "Term", query: "How long", ensembleVerification: false, minimumInferenceTier: 2 },
        ],
      },
    ],
  ])("are read from %j", (yaml, fields) => {
    expect(parseSkill(skill(yaml))).toMatchObject({ problem: null, fields });
  });

  test.each(["---\nname: lease\n\n# Title\n", skill("name: lease\ndescription: a: b")])(
    "are a best effort for %j",
    (source) => {
      expect(parseSkill(source).fields.name).toBe("lease");
    },
  );
});

describe("a problem", () => {
  test.each([
    [
      "# Lease Review\n",
      "missing_frontmatter",
      "# Lease Review",
      '---\nname: lease-review\ndescription: ""\n---\n\n# Lease Review\n',
    ],
    ["\n---\nname: a\n---\n", "missing_frontmatter", "", "---\nname: a\n---\n"],
    ["—\nname: a\n---\n", "missing_frontmatter", "—", "---\nname: a\n---\n"],
    ["name: a\n---\n", "missing_frontmatter", "name: a", "---\nname: a\n---\n"],
    ["---\nname: a\n\n# Title\n", "unclosed_frontmatter", "---", "---\nname: a\n---\n\n# Title\n"],
    ["---\r\nname: a", "unclosed_frontmatter", "---", "---\r\nname: a\r\n---\r\n"],
    ["---\nname: a\n--\nBody", "unclosed_frontmatter", "---", "---\nname: a\n---\nBody"],
    [
      "---\nname: a\n\nRead it.\nThen stop.\n---\n",
      "invalid_yaml",
      "Read it.",
      "---\nname: a\n---\n\nRead it.\nThen stop.\n---\n",
    ],
    [skill("name: a\ntitle: b\nname: a"), "duplicate_key", "name", skill("name: a\ntitle: b")],
  ])("in %j is %s, with a fix", (source, code, marked, fixed) => {
    const { problem } = parseSkill(source);
    expect(problem?.code).toBe(code);
    expect(source.slice(problem!.range.from, problem!.range.to)).toBe(marked);
    expect(applyEdits(source, problem!.fix!.edits)).toBe(fixed);
  });

  test.each([
    ["description: Use when: asked", "The colon in this value", 'description: "Use when: asked"'],
    [
      "description: Use it\n  Only when: asked",
      "The colon in this value",
      'description: "Use it Only when: asked"',
    ],
    ["argument-hint: [file] and notes", "starts with [", 'argument-hint: "[file] and notes"'],
    ["title: `x` marks", "starts with `", 'title: "`x` marks"'],
    ["title: *Draft*", "starts with *", 'title: "*Draft*"'],
    ['title: "The "Act" here"', "A quotation mark", 'title: "The \\"Act\\" here"'],
    ["title: 'Tenant's lease\nname: a", "A quotation mark", 'title: "Tenant\'s lease"\nname: a'],
    ["title: 'It''s due", "A quotation mark", 'title: "It\'s due"'],
    [
      'title: "Lease check\nversion: "1.0"',
      "A quotation mark",
      'title: "Lease check"\nversion: "1.0"',
    ],
    ['title: "Lease check”', "A quotation mark", 'title: "Lease check"'],
    ['title: "Define the "Act"', "A quotation mark", 'title: "Define the \\"Act\\""'],
    ['title: "The \\"Act\\" here', "A quotation mark", 'title: "The \\"Act\\" here"'],
    ['title: "Buyer" means "you"', "A quotation mark", 'title: "\\"Buyer\\" means \\"you\\""'],
    ["title: “Use when: asked”", "The colon in this value", 'title: "Use when: asked"'],
    ["title: ‘Use when: asked", "The colon in this value", 'title: "Use when: asked"'],
    ['title: Use when: asked"', "The colon in this value", 'title: "Use when: asked"'],
    ['tags: ["lease, "rent, fees"]', "in this list", 'tags: ["lease", "rent, fees"]'],
    [
      "lq_ai:\n\ttitle: a\n\tauthor: b",
      "spaces rather than tabs",
      "lq_ai:\n  title: a\n  author: b",
    ],
    ["name: a\ntitle:b\nauthor: c", "space after the colon", "name: a\ntitle: b\nauthor: c"],
  ])("in the YAML %j names its cause", (yaml, cause, fixed) => {
    const { problem } = parseSkill(skill(yaml));
    expect(problem).toMatchObject({
      code: "invalid_yaml",
      message: expect.stringContaining(cause),
    });
    expect(applyEdits(skill(yaml), problem!.fix!.edits)).toBe(skill(fixed));
  });

  test("is an alias that contains itself", () => {
    expect(parseSkill(skill("a: &a [*a]")).problem?.code).toBe("invalid_yaml");
  });

  const nested = (depth: number): string => `a: ${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}`;
  const aliases = (count: number): string => `a: &a x\nb: [${Array(count).fill("*a").join(",")}]`;
  const tenfold = (name: string, of: string): string =>
    `${name}: &${name} [${Array(10).fill(`*${of}`).join(",")}]`;

  test.each([
    ["a slip in indentation", "name: a\n  description: b", "invalid_yaml"],
    ["a key with two values", "lq_ai:\n  title: a\n  title: b", "duplicate_key"],
    ["a list", "- a", "frontmatter_not_a_map"],
    ["text under lq_ai", "lq_ai: yes", "frontmatter_not_a_map"],
    ["32 levels", nested(32), undefined],
    ["33 levels", nested(33), "yaml_too_deep"],
    ["30,000 levels", nested(30_000), "yaml_too_deep"],
    ["33 levels through an alias", `${nested(32).replace("[", "&a [")}\nb: [*a]`, "yaml_too_deep"],
    ["100 aliases", aliases(100), undefined],
    ["101 aliases", aliases(101), "too_many_aliases"],
    [
      "aliases of aliases",
      ["a: &a x", tenfold("b", "a"), tenfold("c", "b")].join("\n"),
      "too_many_aliases",
    ],
    ["65,536 characters", `a: ${"😀".repeat(65_532)}`, undefined],
    ["65,537 characters", `a: ${"x".repeat(65_533)}`, "frontmatter_too_long"],
  ])("is told apart, with no fix: %s", (_title, yaml, code) => {
    const { problem } = parseSkill(skill(yaml));
    expect([problem?.code, problem?.fix]).toEqual([code, undefined]);
  });
});
