import { describe, expect, test } from "vitest";
import { repairSkill } from ".";
import { lintSkill, parseSkill, positionAt } from "..";
import { errorsIn } from "../testing/errors";

const ORIGIN = { name: "from-the-file" };

/** A skill with these settings, and a description if they have none. */
function skillWith(settings: string): string {
  const description = /^descr/im.test(settings) ? "" : "description: Reviews.\n";
  return `---\nname: lease-review\n${description}${settings}\n---\n\nRead the lease.\n`;
}

function expectRepair(typed: string, meant: string): void {
  const { source } = repairSkill(skillWith(typed), ORIGIN);
  expect(source).toBe(skillWith(meant));
  expect(errorsIn(source)).toEqual([]);
}

describe("YAML as typed", () => {
  test.each([
    ["description", "Use when: a client asks"],
    ["description", "Reviews these:"],
    ["description", "`review` a lease"],
    ["description", "@counsel reviews a lease"],
    ["description", "**Reviews** a lease"],
    ["description", "% of rent"],
    ["description", "- reviews a lease"],
    ["description", "> 5 years"],
    ["description", "!important reviews a lease"],
    ["description", "Reviews clause #4 of a lease"],
    ["description", "Counts the # of tenants"],
    ["description", "#1 choice for leases"],
    ["description", "Use for: clause #4"],
    ["description", '"Tenant" means the client'],
    ["description", '"Tenant" means "you"'],
    ["description", "{{side}} review: a lease"],
    ["argument-hint", "[file] and notes"],
    ["argument-hint", "[file] [side]"],
    ["allowed-tools", "*"],
    ["house-style", "Note: be brief"],
  ])("%s: %s is quoted whole", (key, value) => {
    expectRepair(`${key}: ${value}`, `${key}: ${JSON.stringify(value)}`);
  });

  test.each([
    ['"The "Act" applies"', '"The \\"Act\\" applies"'],
    ["'The tenant's lease'", '"The tenant\'s lease"'],
    ['"Reads C:\\Deeds"', '"Reads C:\\\\Deeds"'],
    ['"Reviews a lease', '"Reviews a lease"'],
    ["“Use when: asked”", '"Use when: asked"'],
    ["‘The tenant’s lease’", '"The tenant’s lease"'],
    ['“Reviews a lease"', '"Reviews a lease"'],
    ['"Reviews a lease”', '"Reviews a lease"'],
    ["Reviews a lease\nfor a tenant.", "Reviews a lease\n  for a tenant."],
    ["Reviews a lease.\n  Use when: asked", '"Reviews a lease. Use when: asked"'],
    ["Reviews a lease.\nUse it only when: asked", '"Reviews a lease. Use it only when: asked"'],
    ["Reviews a lease.\nUse when: asked", '"Reviews a lease. Use when: asked"'],
    ["Reviews clause #4\n  of a lease", '"Reviews clause #4 of a lease"'],
    [">\nReviews a lease\nfor a tenant.", ">\n  Reviews a lease\n  for a tenant."],
    ["|\n    Reviews a lease\nfor a tenant.", "|\n    Reviews a lease\n    for a tenant."],
  ])("description: %j", (typed, meant) => {
    expectRepair(`description: ${typed}`, `description: ${meant}`);
  });

  test.each([
    ["description:\nReviews a lease", "description:\n  Reviews a lease"],
    ["description:\n  Use when: asked\n  twice", 'description:\n  "Use when: asked twice"'],
    ["description:Reviews", "description: Reviews"],
    ["description:\u00a0Reviews", "description: Reviews"],
    ["description: \u00a0Use when: asked", 'description: "Use when: asked"'],
    ["description: Use when: asked\u00a0", 'description: "Use when: asked"'],
    ['description: "Reviews"\u00a0', 'description: "Reviews"'],
    ["description：审查租约", "description: 审查租约"],
    ["language:en", "language: en"],
    ["Description:Use when: asked", 'description: "Use when: asked"'],
    ["DESCRIPTION: Reviews", "description: Reviews"],
    ["descripton: Reviews", "description: Reviews"],
    ["Argument Hint: a file", "argument-hint: a file"],
    ["LQ_AI:\n  Title: Leases", "lq_ai:\n  title: Leases"],
    ["lq_ai:\n\ttags:\n\t\t- rent", "lq_ai:\n  tags:\n    - rent"],
    ["lq_ai:\n    title: Leases\n\tauthor: Ann", "lq_ai:\n    title: Leases\n    author: Ann"],
    ["lq_ai:\n\u00a0\u00a0title: Leases", "lq_ai:\n  title: Leases"],
    ["lq_ai:\n \u00a0title: Leases", "lq_ai:\n  title: Leases"],
    [
      "description: |\n  a\n  \tb\nlq_ai:\n\ttitle: c",
      "description: |\n  a\n  \tb\nlq_ai:\n  title: c",
    ],
    ["tags:\n  – rent\n  • term", "tags:\n  - rent\n  - term"],
    ["tags: [“rent, unpaid”, ‘term’]", 'tags: ["rent, unpaid", "term"]'],
    ["tags:\n  - “rent”\n  - `term`", 'tags:\n  - "rent"\n  - "`term`"'],
    ["inputs:\n  required:\n    - name:side", "inputs:\n  required:\n    - name: side"],
    ["user-invocable: no", "user-invocable: false"],
    ['always-apply: "Yes" # for now', "always-apply: true # for now"],
    ["lq_ai:\n  minimum_inference_tier: Tier 2", "lq_ai:\n  minimum_inference_tier: 2"],
    ["version: 1.0.0\nauthor: Ann\nversion: 1.0.0", "version: 1.0.0\nauthor: Ann"],
  ])("%j", expectRepair);

  test("one mistake does not disturb the good lines around it", () => {
    const good = [
      "base: &base",
      "  tags: [rent,",
      "    term]",
      "lq_ai: *base",
      "license: 'Terms: ours' # why",
      "when-to-use: |",
      "  Note: this: stays",
      "  ---",
      "triggers:",
      "- Review this: now",
      "- mcp:search",
    ].join("\n");
    expectRepair(`${good}\ntitle: A: B`, `${good}\ntitle: "A: B"`);
  });
});

describe("YAML as meant is kept", () => {
  test.each([
    "description: >\n  Use when: a client\n  asks about #4",
    "description: |\n  One\n  ---\n  \tTwo\n  — three",
    "description: “Tenant” means “you”",
    "description: Reviews a lease # to be improved",
    "description: See\n  https://example.com/leases",
    "metadata:\n  owners: [Ann, Bo]\n  Title: theirs\n  review:\n    due: 2031",
    "user-invocable: false #hidden",
    "version: 1.10 #bump",
    "argument-hint: [file]",
    "allowed-tools:\n  - Bash(git:*)\n  - mcp:search",
    "Source: A fictional reporter",
    "Last updated: 2031",
    "title: &title Leases\ncategory: *title",
    "author:\n  Name: Ann",
  ])("%j", (settings) => {
    const source = skillWith(settings);
    expect(repairSkill(source, ORIGIN)).toEqual({ source, repairs: [] });
  });
});

describe("what is ambiguous is left for the linter to name", () => {
  const flood = Array.from({ length: 9 }, (_, level) => {
    return `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(9)}]`;
  });

  test.each([
    ["two values", "version: 1.0.0\nversion: 2.0.0", "duplicate_key", 5],
    ["an alias flood", `a0: &a0 x\n${flood.join("\n")}`, "too_many_aliases", 7],
    ["deep nesting", `a: ${"[".repeat(40)}${"]".repeat(40)}`, "yaml_too_deep", 4],
    ["too many settings", `a: b: ${"c".repeat(70_000)}`, "frontmatter_too_long", 1],
    ["a flood of mistakes", "a: `b`\n".repeat(8_500), "invalid_yaml", 4],
    ["an unclosed list", "tags: [rent, term", "invalid_yaml", 4],
    ["a slip in indentation", "title: Leases\n  author: Ann", "invalid_yaml", 4],
    ["an unclear flag", "always-apply: sometimes", "invalid_flag", 4],
    ["a tier out of range", "lq_ai:\n  minimum_inference_tier: 9", "invalid_tier", 5],
    ["a list for a description", "description:\n  - One\n  - Two", "missing_description", 4],
  ])("%s", (_kind, settings, code, line) => {
    const source = skillWith(settings);
    expect(repairSkill(source, ORIGIN)).toEqual({ source, repairs: [] });
    const [error] = lintSkill(parseSkill(source));
    expect(error?.code).toBe(code);
    expect(positionAt(source, error!.range.from).line).toBe(line);
  });
});
