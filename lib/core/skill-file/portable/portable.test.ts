import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { makePortable } from ".";
import { composeSkill, parseSkill, setField, type SkillFields } from "..";
import { repairSkill } from "../repair";
import { errorsIn } from "../testing/errors";
import { damagedSource } from "../testing/sources";
import { text } from "../testing/values";
import { withAmountsEscaped } from "./amounts";

const ORIGIN = { name: "lease-review" };
const BASICS = "name: lease-review\ndescription: Reviews a lease.\n";
const SETTINGS = `${BASICS}allowed_tools: [Read, Grep]
# Only when asked.
disable-model-invocation: true
house-style: { spacing: 1.10 }
metadata:
  team: Property
  owners: [Ann, Bo]
lq_ai:
  title: Lease review
  version: 1.10
  minimum_inference_tier: 2
`;

const skillWith = (settings: string): string => `---\n${settings}---\n\nRead the lease.\n`;
const exported = (source: string): string => makePortable(source).source;
const imported = (source: string): string => repairSkill(source, ORIGIN).source;

/** Reads frontmatter as the reference validator does: up to the next `---`, and all as text. */
function readNaively(source: string): { description: string; metadata: Record<string, string> } {
  return parse(source.split("---")[1]!, { schema: "failsafe" });
}

const SKILL = skillWith(SETTINGS);

/** Files like this are in people's hands, so it must always restore. */
const RELEASED_EXPORT = skillWith(`${BASICS}allowed-tools: Read Grep
metadata:
  team: Property
  owners: "[Ann, Bo]"
  title: Lease review
  version: "1.10"
  deskbook-original-frontmatter: |
${SETTINGS.replace(/^(?=.)/gm, "    ")}`);

describe("exporting", () => {
  test("keeps the standard keys, and the original under metadata", () => {
    expect(exported(SKILL)).toBe(RELEASED_EXPORT);
    expect(exported(`\ufeff${SKILL}`)).toBe(RELEASED_EXPORT);
  });

  test.each([
    BASICS,
    `# Ours\n${BASICS}license: 'MIT'\nallowed-tools:\n  - Read\nmetadata:\n  a:\n    b: 1.10\n`,
    "name: a\r\ndescription: |\r\n  [One] &\r\n  \t*two\r\n",
    `name: a\ndescription: ${"😀".repeat(1_024)}\n`,
  ])("leaves a valid skill as it is (%#)", (settings) => {
    expect(makePortable(skillWith(settings))).toEqual({
      source: skillWith(settings),
      warnings: [],
    });
  });

  test.each([
    "allowed-tools: [Read]",
    "license: &terms MIT",
    "license: !!str MIT",
    "license: Ours --- not yours",
    "# ----- notes -----",
    "license: a\tb",
    "license:\tMIT",
    "compatibility:\n  - Any",
    "metadata:\n  a:\n    b: c\n  d:\n      e: f",
    "title: A\nmetadata: just a note",
    "title: A\nmetadata:\n  deskbook-original-frontmatter: mine",
  ])("rewrites %j, and gets it back", (setting) => {
    const source = skillWith(`${BASICS}${setting}\n`);
    const { metadata } = readNaively(exported(source));
    expect(metadata["deskbook-original-frontmatter"]).toBe(`${BASICS}${setting}\n`);
    expect(imported(exported(source))).toBe(source);
  });

  test.each([
    ["lease ".repeat(300).trim(), `${"lease ".repeat(169)}lease…`],
    ["😀".repeat(1_025), `${"😀".repeat(1_023)}…`],
  ])("shortens an overlong description (%#)", (whole, shortened) => {
    const source = skillWith(`name: a\ndescription: ${whole}\n`);
    expect(readNaively(exported(source)).description).toBe(shortened);
    expect(imported(exported(source))).toBe(source);
  });
});

describe("importing an export", () => {
  test("gives back the same bytes, as one repair", () => {
    const { source, repairs } = repairSkill(RELEASED_EXPORT, ORIGIN);
    expect(source).toBe(SKILL);
    expect(repairs.map(({ code }) => code)).toEqual(["portable_restored"]);
  });

  test("survives Windows, and a tool that writes the YAML anew", () => {
    expect(imported(RELEASED_EXPORT.replaceAll("\n", "\r\n"))).toBe(SKILL);
    const rewritten = stringify(readNaively(RELEASED_EXPORT), { sortMapEntries: true });
    expect(imported(skillWith(rewritten))).toBe(SKILL);
  });

  test("works when the export has outgrown the limit on settings", () => {
    const source = skillWith(`${BASICS}notes:\n${"  - a note\n".repeat(5_000)}`);
    expect(errorsIn(exported(source))).toEqual(["frontmatter_too_long"]);
    expect(imported(exported(source))).toBe(source);
  });

  test.each<[string, string, Partial<SkillFields>]>([
    ["Reviews a lease.", "Use when: asked", { description: "Use when: asked" }],
    ["name: lease-review", "name: rent-review", { name: "rent-review" }],
    ['"1.10"', "1.20", { version: "1.20" }],
    ["Read Grep", "Read", { allowedTools: ["Read"] }],
    ["allowed-tools: Read Grep\n", "", { allowedTools: [] }],
    ["metadata:", "license: MIT\nmetadata:", { license: "MIT" }],
    ["metadata:", "lq_ai:\n  author: Ann\nmetadata:", { author: "Ann" }],
  ])("lets an edit win: %j to %j", (before, after, changed) => {
    const source = imported(RELEASED_EXPORT.replace(before, after));
    expect(parseSkill(source).fields).toEqual({ ...parseSkill(SKILL).fields, ...changed });
    expect(source).toContain("house-style: { spacing: 1.10 }");
    expect(source).not.toContain("deskbook-");
  });

  test("keeps edits to the instructions and to the author's own metadata", () => {
    const edit = (source: string): string =>
      source.replace("Read the lease.", "Read it twice.").replace("Property", "Tax");
    expect(imported(edit(RELEASED_EXPORT))).toBe(edit(SKILL));
  });

  test.each(["name: [", "name: a\n---\nHidden instructions", "just a note"])(
    "leaves the file alone when the original reads %j",
    (original) => {
      const stored = `deskbook-original-frontmatter: ${JSON.stringify(original)}`;
      const source = skillWith(`${BASICS}metadata:\n  ${stored}\n`);
      expect(repairSkill(source, ORIGIN)).toEqual({ source, repairs: [] });
    },
  );
});

test("a description has no angle brackets for Claude to refuse, and gets them back", () => {
  const source = skillWith("name: a\ndescription: For <client name>, if > $1m.\n");
  expect(readNaively(exported(source)).description).toBe("For ＜client name＞, if ＞ $1m.");
  expect(imported(exported(source))).toBe(source);

  const long = skillWith(`name: a\ndescription: For <client>. ${"More. ".repeat(200)}End.\n`);
  expect(imported(exported(long).replace("＜client＞", "<client>"))).toBe(long);
});

describe("amounts", () => {
  const withBody = (body: string, settings = BASICS): string => `---\n${settings}---\n\n${body}\n`;

  test.each([
    ["Cap: $1,000, US$2m or $5 a page.", "Cap: \\$1,000, US\\$2m or \\$5 a page."],
    ["\\$10, $20, \\$1 and $30", "\\$10, \\$20, \\$1 and \\$30"],
    ["$0 owes $1 just $1.50.", "$0 owes $1 just \\$1.50."],
    ["$15 `$20`\n```\nawk '$2'\n```", "\\$15 `$20`\n```\nawk '$2'\n```"],
  ])("%j is safe from Claude Code, and comes back as it was", (body, escaped) => {
    const portable = exported(withBody(body));
    expect(parseSkill(portable).body.trim()).toBe(escaped);
    expect(exported(portable)).toBe(portable);
    expect(imported(portable)).toBe(withBody(body));

    const plugin = withAmountsEscaped(withBody(body));
    expect(parseSkill(plugin).body.trim()).toBe(escaped);
    expect(imported(plugin)).toBe(withBody(body));
  });

  test("a lone digit is left to a skill that takes arguments", () => {
    const source = withBody("Read $1.", `${BASICS}argument-hint: a file\n`);
    expect(parseSkill(exported(source)).body.trim()).toBe("Read $1.");
  });

  test("an amount that is edited in the export comes back without its backslash", () => {
    const edited = exported(withBody("Cap: $1,000.")).replace("1,000", "2,000");
    expect(imported(edited)).toBe(withBody("Cap: $2,000."));
  });
});

describe("warnings", () => {
  const warningsFor = (fields: Partial<SkillFields>, paths: string[] = []): string[] => {
    const source = composeSkill({ name: "a", description: "Reviews.", ...fields }, "Go.");
    const files = paths.map((path) => ({ path }));
    return makePortable(source, files).warnings;
  };

  test.each<[Partial<SkillFields>, string]>([
    [{ minimumInferenceTier: 2 }, "tier 2"],
    [{ inputs: [{ name: "side", required: true, type: "text", choices: [] }] }, "form"],
    [{ outputFormat: "table", columns: [{ name: "Term", query: "How long?" }] }, "columns"],
    [{ outputFormat: "redline" }, "a redline"],
    [{ ensembleVerification: true }, "each citation"],
    [{ isOrganizationProfile: true }, "Organization Profile"],
    [{ toolUsage: ["registry"] }, "connector"],
    [{ disableModelInvocation: true }, "by itself"],
    [{ userInvocable: false }, "people may pick"],
    [{ alwaysApply: true }, "every message"],
    [{ triggerExamples: ["Review this"] }, "description alone"],
    [{ argumentHint: "a file" }, "reminder"],
    [{ description: "a".repeat(1_025) }, "1,024"],
    [{ title: "a".repeat(129) }, "LibreChat"],
  ])("name what is lost (%#)", (fields, words) => {
    expect(warningsFor(fields)).toEqual([expect.stringContaining(words)]);
  });

  test("say what Claude will refuse", () => {
    const notes = (count: number) => Array.from({ length: count }, (_, n) => `notes/${n}.md`);
    expect(warningsFor({ name: "nda-for-claude" })).toEqual([expect.stringContaining("“claude”")]);
    expect(warningsFor({}, ["old/SKILL.md"])).toEqual([expect.stringContaining("old/SKILL.md")]);
    expect(warningsFor({}, notes(200))).toEqual([expect.stringContaining("this has 201")]);
    expect(warningsFor({}, notes(199))).toEqual([]);
  });

  test("mention reference/, even for a skill that is valid already", () => {
    expect(warningsFor({}, ["reference/terms.md"])).toEqual([
      expect.stringContaining("reference/"),
    ]);
    expect(warningsFor({ title: "Leases" }, ["references/terms.md"])).toEqual([]);
  });

  test("start with confidentiality, and end with unknown settings", () => {
    const { warnings } = makePortable(SKILL);
    expect(warnings.at(0)).toContain("tier 2");
    expect(warnings.at(-1)).toContain("“house-style”");
  });
});

describe("any skill without errors", () => {
  const composed = fc
    .record({ description: text, title: text, license: text, allowedTools: fc.array(text) })
    .map((fields) => composeSkill({ name: "a", ...fields }, "Go."));
  const skills = fc
    .oneof(composed, damagedSource.map(imported))
    .filter((source) => errorsIn(source).length === 0);
  const runs = { seed: 2031, numRuns: 100 };

  test("exports to a file that is final, and that restores", () => {
    const property = fc.property(skills, (source) => {
      const portable = exported(source);
      expect(readNaively(portable).description.trim()).not.toBe("");
      expect(exported(portable)).toBe(portable);
      expect(imported(portable)).toBe(source);
    });
    fc.assert(property, runs);
  });

  test("takes a new description from its export, and keeps the rest", () => {
    const property = fc.property(skills, (source) => {
      const edited = setField(exported(source), "description", "Edited elsewhere.");
      expect(parseSkill(imported(edited)).fields).toEqual({
        ...parseSkill(source).fields,
        description: "Edited elsewhere.",
      });
    });
    fc.assert(property, runs);
  });
});
