import { expect, test } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { valuesOn } from "./occasion";
import { renderSkill, type SkillToApply } from "./render-skill";

const HINT = "argument-hint: '[state]'";

const automatic = valuesOn({
  name: "Example Attorney",
  email: "attorney@example.test",
  now: new Date("2031-03-01T02:05:09Z"),
  timeZone: "America/Los_Angeles",
});

function bodyOf(body: string, typed: string, yaml = "", more: Partial<SkillToApply> = {}): string {
  const skill = parseSkill(`---\nname: a\ndescription: D.\n${yaml}\n---\n${body}`);
  const given = { arguments: typed, appendArguments: true, automatic, inputs: {} };
  const text = renderSkill({ skill, references: [], onRequest: [], ...given, ...more }, true);
  return text.replace("# Skill: A\n\nD.\n\n", "");
}

test.each([
  ["$ARGUMENTS[1], $ARGUMENTS[0]: $ARGUMENTS", "Maine Iowa", "", "Iowa, Maine: Maine Iowa"],
  ["From $0 to $1.", '"New York" O\'Brien', "", "From New York to O'Brien."],
  ["From $0 to $1.", "“New York” ‘New Mexico’", "", "From New York to New Mexico."],
  ["$0, $1, $2 and $ARGUMENTS[3]", "Maine", "", "Maine, $1, $2 and $ARGUMENTS[3]"],
  ["$0 and $1", "$1 $ARGUMENTS", "", "$1 and $ARGUMENTS"],
  ["Apply the law of $0.", "Maine", HINT, "Apply the law of Maine."],
  ["Clause $1 of $2", "7 lease", HINT, "Clause 7 of lease"],
  ["$us v $them-side.$user", "A B", "arguments: [us, them]", "A v B-side.$user"],
  ["$us v $them.", "A", "arguments: us them", "A v ."],
  [
    "\\$1.00 \\$ARGUMENTS \\$us \\$x \\\\$0",
    "A",
    "arguments: us",
    "$1.00 $ARGUMENTS $us \\$x \\\\A",
  ],
  ["Read ${CLAUDE_SKILL_DIR}/a.md in ${CLAUDE_SKILL_DIR}", "", "", "Read a.md in ."],
  ["$ARGUMENTS[2]", "Maine", "", "$ARGUMENTS[2]\n\nARGUMENTS: Maine"],
])("%j with %j", (body, typed, yaml, expected) => {
  expect(bodyOf(body, typed, yaml)).toBe(expected);
});

const WORDS = "a b c d e f g h i j k l";

test("an amount stays beside arguments", () => {
  const amounts = "$1,000 $1.50 $10 $1M $1 million $1–5M $1/month US$1 $0.50 and a $5 fee";
  expect(bodyOf(`$0 $1: ${amounts}`, WORDS, HINT)).toBe(`a b: ${amounts}`);
});

test.each([
  ["for the sum of $1", ""],
  ["for the sum of $1", HINT],
  ["a balance of $0", ""],
  ["$1 a page, or $2 in colour", ""],
])("%j is money", (body, yaml) => {
  expect(bodyOf(body, WORDS, yaml)).toBe(`${body}\n\nARGUMENTS: ${WORDS}`);
});

test("a message is not split for a skill that the person did not choose", () => {
  const body = bodyOf("$0 $1 $us: $ARGUMENTS", "Please help", "arguments: us", { unasked: true });
  expect(body).toBe("$0 $1 $us: Please help");
});

test.each([
  ["{{CURRENT_DATE}} {{ current_date }} {{CURRENT_WEEKDAY}}", "2031-02-28 2031-02-28 Friday"],
  ["{{CURRENT_DATETIME}} {{CURRENT_TIME}}", "2031-02-28 18:05:09 18:05:09"],
  ["{{CURRENT_TIMEZONE}} {{iso_datetime}}", "America/Los_Angeles 2031-03-01T02:05:09.000Z"],
  ["{{USER_NAME}}, {{current_user}}", "Example Attorney, Example Attorney"],
  ["{{USER_EMAIL}} {{user_name}}", "attorney@example.test {{user_name}}"],
])("%s is filled in", (body, expected) => {
  expect(bodyOf(body, "")).toBe(expected);
});

test("an input wins over what would be filled in", () => {
  expect(bodyOf("{{CURRENT_DATE}}", "", "", { inputs: { CURRENT_DATE: "1 May" } })).toBe("1 May");
});
