import { describe, expect, test } from "vitest";
import {
  composeSkill,
  type FieldName,
  parseSkill,
  readExtra,
  setBody,
  setExtra,
  setField,
  SkillEditError,
  type SkillFields,
} from "..";

const skill = (yaml: string): string => `---\n${yaml}\n---\n\nBody\n`;

type Case = {
  [K in FieldName]: [title: string, before: string, field: K, value: SkillFields[K], after: string];
}[FieldName];

describe("setField", () => {
  test.each<Case>([
    [
      "keeps spacing and comments",
      "# a\nname:   x  # b\nother: 1.10",
      "name",
      "z",
      "# a\nname:   z  # b\nother: 1.10",
    ],
    ["keeps quotes that were a choice", "title: 'a'", "title", "it's", "title: 'it''s'"],
    ["drops quotes that were a need", 'title: "a "', "title", "a b", "title: a b"],
    ["quotes what would be a number", "version: 1.0.0", "version", "1.10", 'version: "1.10"'],
    [
      "quotes what YAML 1.1 would misread",
      "jurisdiction: us",
      "jurisdiction",
      "no",
      'jurisdiction: "no"',
    ],
    [
      "fills an empty key",
      "description: # c\nname: a",
      "description",
      "b",
      "description: b # c\nname: a",
    ],
    [
      "writes lines as a block",
      "description: a # c",
      "description",
      "a\n---\nb",
      "description: |- # c\n  a\n  ---\n  b",
    ],
    [
      "keeps a folded block",
      "description: > # c\n  a\n\nname: a",
      "description",
      "b\n",
      "description: > # c\n  b\n\nname: a",
    ],
    [
      "does not let a block swallow a comment",
      "title: a\n    # c\nname: a",
      "title",
      "a\nb",
      'title: "a\\nb"\n    # c\nname: a',
    ],
    ["keeps an empty description", "description: a", "description", "", 'description: ""'],
    ["puts a new field under lq_ai", "name: a", "title", "T", "name: a\nlq_ai:\n  title: T"],
    [
      "follows the indentation there",
      "lq_ai:\n    title: T\nname: a",
      "author",
      "A",
      "lq_ai:\n    title: T\n    author: A\nname: a",
    ],
    [
      "puts other dialects at the top",
      "name: a",
      "alwaysApply",
      true,
      "name: a\nalways-apply: true",
    ],
    [
      "edits the field where it is",
      "metadata:\n  author: A",
      "author",
      "B",
      "metadata:\n  author: B",
    ],
    [
      "keeps a key's spelling",
      "user_invocable: true",
      "userInvocable",
      false,
      "user_invocable: false",
    ],
    ["removes a default", "name: a\nuser-invocable: false", "userInvocable", true, "name: a"],
    [
      "keeps a removed key's comments",
      "name: a\n# b\ntitle: T # c\nx: 1",
      "title",
      "",
      "name: a\n# b\n# c\nx: 1",
    ],
    [
      "removes every copy, and an emptied map",
      "name: a\ntitle: b\nlq_ai:\n  title: c",
      "title",
      "",
      "name: a",
    ],
    [
      "edits a flow list",
      "tags: [ 'a', b, c ]",
      "tags",
      ["a", "c", "d,e"],
      "tags: [ 'a', c, \"d,e\" ]",
    ],
    [
      "edits a block list",
      "tags:\n- a # 1\n- b # 2",
      "tags",
      ["b", "a", "c"],
      "tags:\n- b # 2\n- a # 1\n- c",
    ],
    [
      "edits a flow map",
      "lq_ai: {title: a, x: 1}",
      "author",
      "A",
      "lq_ai: {title: a, x: 1, author: A}",
    ],
    [
      "keeps a list as one string",
      "allowed-tools: Read Grep",
      "allowedTools",
      ["Read", "Bash(a b)"],
      "allowed-tools: Read Bash(a b)",
    ],
    ["spares an alias of what changed", "name: &n a\ntitle: *n", "name", "b", "name: b\ntitle: a"],
    [
      "spares the anchor behind an alias",
      "x: &x { title: a, n: 1.10 }\nlq_ai: *x",
      "title",
      "b",
      'x: &x { title: a, n: 1.10 }\nlq_ai:\n  title: b\n  "n": 1.10',
    ],
    [
      "leaves other aliases alone",
      "name: &n a\ntitle: *n",
      "license",
      "MIT",
      "name: &n a\ntitle: *n\nlicense: MIT",
    ],
    [
      "keeps the data when an alias is a key",
      "name: &n a\n*n : 1.10",
      "name",
      "b",
      "name: b\na: 1.10",
    ],
  ])("%s", (_title, before, field, value, after) => {
    expect(setField(skill(before), field, value)).toBe(skill(after));
    const windows = (yaml: string): string => `\ufeff${skill(yaml).replaceAll("\n", "\r\n")}`;
    expect(setField(windows(before), field, value)).toBe(windows(after));
  });

  test("refuses broken frontmatter, and says why", () => {
    const problem = parseSkill(skill("a: b: c")).problem!;
    expect(() => setField(skill("a: b: c"), "name", "x")).toThrow(new SkillEditError(problem));
  });

  test("refuses an edit that would leave the frontmatter too long to edit again", () => {
    expect(() => setField(skill("name: a"), "title", "x".repeat(70_000))).toThrow(
      "the limit is 65,536",
    );
  });
});

describe("setField on inputs", () => {
  const lease = "    - name: lease # the file\n      type: file\n      accept: pdf";
  const side = "    - name: side\n      enum: [a, b]";
  const inputsOf = (required: string[], optional: string[]): string =>
    skill(["inputs:", "  required:", ...required, "  optional:", ...optional].join("\n"));
  const source = inputsOf([lease, side], ["    - notes"]);
  const [first, second, third] = parseSkill(source).fields.inputs;

  test.each([
    [
      "renames",
      [{ ...first!, name: "deed" }, second!, third!],
      [lease.replace("lease", "deed"), side],
      ["    - notes"],
    ],
    ["reorders", [second!, first!, third!], [side, lease], ["    - notes"]],
    [
      "moves between lists",
      [{ ...first!, required: false }, second!, third!],
      [side],
      [lease, "    - notes"],
    ],
    [
      "keeps the choices' key",
      [first!, { ...second!, choices: ["a"] }, third!],
      [lease, side.replace(", b", "")],
      ["    - notes"],
    ],
    [
      "keeps a bare name bare",
      [first!, second!, { ...third!, name: "" }],
      [lease, side],
      ['    - ""'],
    ],
    [
      "expands a bare name",
      [first!, second!, { ...third!, type: "integer" as const, default: "30" }],
      [lease, side],
      ["    - name: notes", "      type: integer", "      default: 30"],
    ],
  ])("%s, keeping comments and unknown keys", (_title, inputs, required, optional) => {
    expect(setField(source, "inputs", inputs)).toBe(inputsOf(required, optional));
  });
});

describe("setBody", () => {
  test.each([
    ["---\n---\n\nOld", "New", "---\n---\n\nNew"],
    ["---\n---\nOld", "New", "---\n---\nNew"],
    ["---\n---\nOld", "\nNew", "---\n---\n\n\nNew"],
    ["---\r\n---", "New", "---\r\n---\r\n\r\nNew"],
    ["---\n---", "", "---\n---"],
  ])("changes %j to have %j", (source, body, expected) => {
    expect(setBody(source, body)).toBe(expected);
  });

  test("refuses a text without frontmatter", () => {
    expect(() => setBody("Old", "New")).toThrow(SkillEditError);
  });
});

describe("extra keys", () => {
  const source = skill(
    "lq_ai:\n  title: T\n  rate: 1.10 # c\n  cap: .inf\n  house: { a: 'x', b: 2 }",
  );

  test("are the lq_ai keys other than title, version and tags", () => {
    expect(readExtra(parseSkill(source))).toEqual({
      rate: 1.1,
      cap: ".inf",
      house: { a: "x", b: 2 },
    });
  });

  test("change no byte when set to what they are, in any order", () => {
    expect(setExtra(source, { house: { b: 2, a: "x" }, cap: ".inf", rate: 1.1 })).toBe(source);
  });

  test("are replaced as a whole, without touching the title", () => {
    expect(setExtra(source, { title: "No", rate: 1.1, house: { a: "x", b: 3 }, author: "A" })).toBe(
      skill("lq_ai:\n  title: T\n  rate: 1.10 # c\n  house: { a: 'x', b: 3 }\n  author: A"),
    );
  });

  test("take lq_ai with them when nothing is left", () => {
    expect(setExtra(skill("name: a\nlq_ai:\n  author: A"), {})).toBe(skill("name: a"));
  });
});

test("composeSkill writes name and description first, and leaves defaults out", () => {
  const fields = {
    tags: ["leases"],
    title: "Lease",
    license: "MIT",
    userInvocable: true,
    description: "Reads it.",
    name: "lease",
  };
  expect(composeSkill(fields, "Body\n")).toBe(
    skill(
      "name: lease\ndescription: Reads it.\nlicense: MIT\nlq_ai:\n  title: Lease\n  tags:\n    - leases",
    ),
  );
});
