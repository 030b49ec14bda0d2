import { describe, expect, test } from "vitest";
import { repairSkill } from ".";
import { parseSkill } from "..";
import { errorsIn } from "../testing/errors";

const ORIGIN = { name: "lease-review" };
const SETTINGS = "name: lease-review\ndescription: Reviews a lease.\n";
const BODY = "# Lease review\n\nRead the lease.\n\n```\nTerm: 5 years\n```\n\nThen report.\n";
const CLEAN = `---\n${SETTINGS}---\n\n${BODY}`;

const fenced = (opening: string, closing: string): string =>
  `${opening}\n${SETTINGS}${closing}\n\n${BODY}`;

describe("a file gives the same bytes as the clean one", () => {
  test.each([
    ["nothing wrong", CLEAN, []],
    ["a byte-order mark", `\ufeff${CLEAN}`, ["byte_order_mark"]],
    ["CRLF", CLEAN.replaceAll("\n", "\r\n"), ["line_ends"]],
    ["CR", CLEAN.replaceAll("\n", "\r"), ["line_ends"]],
    ["CRLF converted twice", CLEAN.replaceAll("\n", "\r\r\n"), ["line_ends"]],
    ["TextEdit's line separator", CLEAN.replaceAll("\n", "\u2028"), ["line_ends"]],
    ["blank lines first", `\n \n${CLEAN}`, ["leading_blank_lines"]],
    ["spaces before the fence", `  ${CLEAN}`, ["fence_spaces"]],
    ["spaces after the fences", fenced("--- ", "---\u00a0"), ["fence_spaces", "fence_spaces"]],
    ["an indented closing fence", fenced("---", "  ---"), ["fence_spaces"]],
    ["a zero-width space", `\u200b${CLEAN}`, ["fence_mistyped"]],
    ["Word's dashes", fenced("—", "–-"), ["fence_mistyped", "fence_mistyped"]],
    ["too few and too many hyphens", fenced("--", "-----"), ["fence_mistyped", "fence_mistyped"]],
    ["an escaped fence", fenced("\\---", "---"), ["fence_mistyped"]],
    ["dots for a closing fence", fenced("---", "..."), ["fence_mistyped"]],
    ["no opening fence", `${SETTINGS}---\n\n${BODY}`, ["fence_added"]],
    ["no closing fence", `---\n${SETTINGS}\n${BODY}`, ["fence_added"]],
    ["neither fence", `${SETTINGS}\n${BODY}`, ["fence_added", "fence_added"]],
    ["a chat's code fence", `\`\`\`markdown\n${CLEAN}\`\`\`\n`, ["code_fence"]],
    ["a longer code fence", `\n\`\`\`\`\n${CLEAN}\`\`\`\``, ["code_fence"]],
    ["a code fence that is never closed", `\`\`\`md\n${CLEAN}`, ["code_fence"]],
    ["a code fence around the settings", fenced("```yaml\n---", "---\n```"), ["code_fence"]],
    ["every line indented", CLEAN.replace(/^(?=.)/gm, "    "), ["indentation"]],
  ])("%s", (_damage, text, codes) => {
    const { source, repairs } = repairSkill(text, ORIGIN);
    expect(source).toBe(CLEAN);
    expect(repairs.map(({ code }) => code)).toEqual(codes);
  });

  test("a rule in the instructions is not taken for a missing closing fence", () => {
    const body = `${BODY}\n---\n\nSign off.\n`;
    expect(repairSkill(`---\n${SETTINGS}\n${body}`, ORIGIN).source).toBe(
      `---\n${SETTINGS}---\n\n${body}`,
    );
  });
});

describe("a plain prompt", () => {
  test("gets its name from the file, and its description from the first paragraph", () => {
    const prompt = "# Leases\n\nReview a lease\nfor the tenant.\n\nBe brief.\n";
    expect(repairSkill(prompt, ORIGIN).source).toBe(
      `---\nname: lease-review\ndescription: Review a lease for the tenant.\n---\n\n${prompt}`,
    );
  });

  test.each([
    ["Leases\n======\n\nReview it.", "Review it."],
    ["**Leases**\n\n![logo](logo.png)\n\nReview it.", "Review it."],
    ["<!-- draft\n\nnotes -->\nReview it.", "Review it."],
    ["```\nsample\n```\n\nReview it.", "Review it."],
    ["## Steps\n- Read it.\n- Report.\n## End", "Read it. Report."],
    ["> Use when: a client asks", "Use when: a client asks"],
    ["---\nYou are a paralegal.\n\nBe brief.", "You are a paralegal."],
    ["---\nYou are a paralegal.\n---\nBe brief.", "You are a paralegal."],
    ["---\n# Leases\n---\nReview it.", "Review it."],
    ["---\nRole: paralegal\nTask: review\n---\nGo.", "Role: paralegal Task: review"],
    ["Name: the client's\n\nFill it in.", "Name: the client's"],
    ["word ".repeat(400), `${"word ".repeat(203)}word…`],
  ])("stays whole, and is described (%#)", (prompt, description) => {
    const skill = parseSkill(repairSkill(prompt, ORIGIN).source);
    expect(skill.body).toBe(prompt);
    expect(skill.fields).toMatchObject({ name: "lease-review", description });
  });

  test("loses the code fence that a chat put around it", () => {
    expect(parseSkill(repairSkill("```\nReview it.\n```", ORIGIN).source).body).toBe(
      "Review it.\n",
    );
  });

  test.each([
    ["Lease Review (2031)", "lease-review-2031", "Lease Review (2031)"],
    ["SKILL", "rent-checks", "Rent checks"],
    ["", "rent-checks", "Rent checks"],
  ])("saved as “%s” is named %s", (file, name, title) => {
    const { source } = repairSkill("# Rent checks\n\nCheck the rent.", { name: file });
    expect(parseSkill(source).fields).toMatchObject({ name, title });
  });

  test("is refused when it says nothing", () => {
    expect(errorsIn(repairSkill("# Leases\n", ORIGIN).source)).toEqual(["missing_description"]);
    expect(repairSkill(" \n", ORIGIN)).toEqual({ source: " \n", repairs: [] });
  });
});

describe("names and descriptions", () => {
  const named = (name: string, more = ""): string =>
    repairSkill(`---\nname: ${name}\ndescription: Reviews.\n${more}---\nGo.`, ORIGIN).source;

  test.each(["", "name:\ndescription:\n", "aliases: [rent]\n"])("are added to %j", (settings) => {
    const { source, repairs } = repairSkill(`---\n${settings}---\n\n${BODY}`, ORIGIN);
    expect(repairs.map(({ code }) => code)).toEqual(["name_added", "description_added"]);
    expect(parseSkill(source)).toMatchObject({
      fields: { name: "lease-review", description: "Read the lease.", title: "" },
      body: BODY,
    });
  });

  test.each([
    ["NDA Review", "nda-review"],
    ["契約審査", "qi-yue-shen-zha"],
    ["claude-api", "my-claude-api"],
    ["help", "my-help"],
  ])("%s becomes the title, and %s the name", (title, name) => {
    expect(parseSkill(named(title)).fields).toMatchObject({ name, title });
    expect(errorsIn(named(title))).toEqual([]);
  });

  test("two names in another script stay distinct", () => {
    const slugs = ["契約審査", "契約作成"].map((name) => parseSkill(named(name)).fields.name);
    expect(slugs[0]).not.toBe(slugs[1]);
  });

  test("the original name is kept when there is a title already", () => {
    expect(named("NDA Review", "title: Mutual NDAs\n")).toContain(
      "title: Mutual NDAs\nmetadata:\n  original-name: NDA Review\n",
    );
    expect(named("NDA Review", "title: Mutual NDAs\nmetadata:\n  original-name: x\n")).toContain(
      "  original-name: x\n  original-name-2: NDA Review\n",
    );
  });
});

describe("the redline", () => {
  const redline = (text: string): string[][] =>
    repairSkill(text, ORIGIN).repairs.map(({ before, after }) => [before, after]);

  test("shows only the lines that changed", () => {
    expect(redline(CLEAN.replace("Reviews a", "Use for: a"))).toEqual([
      ["description: Use for: a lease.", 'description: "Use for: a lease."'],
    ]);
    expect(redline(`\`\`\`md\n${CLEAN}\`\`\`\n`)).toEqual([["```md\n```", ""]]);
    expect(redline(`${SETTINGS}---\n`)).toEqual([["", "---"]]);
    expect(redline(CLEAN.replace("lease-review", "Leases"))).toEqual([
      ["name: Leases", "name: leases\nlq_ai:\n  title: Leases"],
    ]);
  });

  test("is empty for line ends", () => {
    expect(redline(CLEAN.replaceAll("\n", "\r\n"))).toEqual([["", ""]]);
  });

  test("is bounded in length and in number", () => {
    const notes = Array.from({ length: 25 }, (_, n) => `note${n}: a: b\n`);
    notes[0] = `long: a: ${"b".repeat(3_000)}\n`;
    const { repairs } = repairSkill(`---\n${SETTINGS}${notes.join("")}---\n`, ORIGIN);
    expect(repairs).toHaveLength(21);
    expect(repairs[0]?.after).toHaveLength(2_000);
    expect(repairs[20]?.message).toBe("Made 5 more of the same kind.");
  });
});
