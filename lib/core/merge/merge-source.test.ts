import { describe, expect, it } from "vitest";
import { mergeSource } from ".";

const skill = (yaml: string, body = "Read it.\n") => `---\nname: lease\n${yaml}\n---\n\n${body}`;
const mergeYaml = (base: string, mine: string, theirs: string) =>
  mergeSource({ base: skill(base), mine: skill(mine), theirs: skill(theirs) });
const inputs = (required: string, optional: string) =>
  `inputs:\n  required: [${required}]\n  optional: [${optional}]`;

describe("frontmatter", () => {
  it.each([
    ["new fields", "a: 1", "a: 1\nlicense: MIT", "a: 1\nb: [x]", "a: 1\nlicense: MIT\nb:\n  - x"],
    [
      "a map that both created",
      "a: 1",
      "a: 1\nlq_ai:\n  title: Lease",
      "a: 1\nlq_ai:\n  version: 1.10",
      "a: 1\nlq_ai:\n  title: Lease\n  version: 1.10",
    ],
    ["tags", "tags: [a, b]", "tags: [a, b, c]", "tags: [b, d]", "tags: [b, c, d]"],
    ["tags in one string", "tags: a, b", "tags: a, b, c", "tags: a, b, d", "tags: a, b, c, d"],
    ["a tag that both added", "tags: [a]", "tags: [x, a]", "tags: [a, x]", "tags: [x, a]"],
    [
      "a new order and a new item",
      "tags: [a, b]",
      "tags: [a, b, c]",
      "tags: [b, a]",
      "tags: [b, a, c]",
    ],
    [
      "new inputs",
      inputs("a", "b"),
      inputs("a, c", "b"),
      inputs("a, d", "b"),
      inputs("a, c, d", "b"),
    ],
    [
      "an input made required and described",
      inputs("a", "b, c"),
      inputs("a", "{ name: b, description: Who }, c"),
      inputs("a, b", "c"),
      inputs("a, { name: b, description: Who }", "c"),
    ],
    [
      "details added to a bare input",
      inputs("a", "b"),
      inputs("{ name: a, type: date }", "b"),
      inputs("{ name: a, hint: x }", "b"),
      inputs("{ name: a, type: date, hint: x }", "b"),
    ],
    [
      "a field that one moved and the other changed",
      "title: A",
      "title: B",
      "lq_ai:\n  title: A",
      "lq_ai:\n  title: B",
    ],
    [
      "comments",
      "# old\na: 1\nz: 1",
      "# old\na: 1\nz: 1\n# mine\nb: 2",
      "a: 1 # beside\nz: 1\n# theirs\nc: 3",
      "a: 1 # beside\nz: 1\n# mine\nb: 2\n# theirs\nc: 3",
    ],
    [
      "a comment beside a value that the other spread over lines",
      "a: x",
      'a: "x\n  y"',
      "a: x # why",
      '# why\na: "x\n  y"',
    ],
    ["a change of layout", "a: x\nb: 1", "a: x\nb: 2", 'a: "x"\nb: 1', 'a: "x"\nb: 2'],
  ])("merges %s", (_name, base, mine, theirs, expected) => {
    expect(mergeYaml(base, mine, theirs).resolve([])).toBe(skill(expected));
  });

  it("shows a contested field as its value, and merges the rest either way", () => {
    const merge = mergeYaml(
      "description: Old",
      'description: "Use when: asked"',
      "description: >-\n  Reviews\n  leases\nlicense: MIT",
    );
    expect(merge.conflicts).toEqual([
      { label: "Description", base: "Old", mine: "Use when: asked", theirs: "Reviews leases" },
    ]);
    expect(merge.resolve(["mine"])).toBe(skill('description: "Use when: asked"\nlicense: MIT'));
    expect(merge.resolve(["theirs"])).toBe(skill("description: Reviews leases\nlicense: MIT"));
  });

  it.each([
    ["Title", ["a: 1", "title: A", "lq_ai:\n  title: B"], ["", "A", "B"]],
    ["Setting “desk”", ["desk: 1", "desk: 2", "desk: true"], ["1", "2", "Yes"]],
    [
      "Tags, order",
      ["tags: [a, b, c]", "tags: [b, a, c]", "tags: [a, c, b]"],
      ["a\nb\nc", "b\na\nc", "a\nc\nb"],
    ],
    [
      "Input “b”",
      [inputs("a", "b"), inputs("a", ""), inputs("a", "{ name: b, values: [x, y] }")],
      ["b\noptional", "", "b\nchoices – x, y\noptional"],
    ],
    [
      "Column “Rent”, question",
      ["A?", "B?", "C?"].map(
        (query) => `lq_ai:\n  columns:\n    - name: Rent\n      query: ${query}`,
      ),
      ["A?", "B?", "C?"],
    ],
  ])("asks about %s", (label, yaml, [base, mine, theirs]) => {
    const { conflicts } = mergeYaml(yaml[0]!, yaml[1]!, yaml[2]!);
    expect(conflicts).toEqual([{ label, base, mine, theirs }]);
  });

  it("keeps CRLF", () => {
    const crlf = (yaml: string) => skill(yaml).replaceAll("\n", "\r\n");
    const merge = mergeSource({
      base: crlf("a: 1"),
      mine: crlf("a: 1\nb: 2 # x"),
      theirs: crlf("a: 1\nc: 3 # y"),
    });
    expect(merge.resolve([])).toBe(crlf("a: 1\nb: 2 # x\nc: 3 # y"));
  });

  it("offers one side or the other when together they would pass the limit", () => {
    const [mine, theirs] = [`a: ${"x".repeat(40_000)}`, `b: ${"y".repeat(40_000)}`];
    const merge = mergeYaml("c: 1", mine, theirs);
    expect(merge.conflicts.map(({ label }) => label)).toEqual(["Settings"]);
    expect(merge.resolve(["theirs"])).toBe(skill(theirs));
  });

  it("merges a draft with broken YAML as text", () => {
    expect(mergeYaml("a: 1\nb: 1", "a: [\nb: 1", "a: 1\nb: 2").resolve([])).toBe(
      skill("a: [\nb: 2"),
    );
  });
});

describe("the whole file", () => {
  it("is the changed side, byte for byte, when only one changed", () => {
    const changed = "\ufeff---\r\nname:   'x'  # odd\r\n---\r\nText";
    expect(
      mergeSource({ base: skill("a: 1"), mine: skill("a: 1"), theirs: changed }).resolve([]),
    ).toBe(changed);
    expect(
      mergeSource({ base: skill("a: 1"), mine: changed, theirs: skill("a: 1") }).resolve([]),
    ).toBe(changed);
  });

  it("lists conflicts in order, each under its heading", () => {
    const version = (word: string) =>
      skill(`version: ${word}`, `Be ${word}.\n\n## Workflow\n\nSame.\n\nStay ${word}.\n`);
    const merge = mergeSource({
      base: version("calm"),
      mine: version("brief"),
      theirs: version("exact"),
    });
    expect(merge.conflicts.map(({ label, mine }) => [label, mine])).toEqual([
      ["Version", "brief"],
      ["Instructions", "Be brief."],
      ["Instructions, under “Workflow”", "Stay brief."],
    ]);
    expect(merge.resolve(["theirs", "mine", "theirs"])).toBe(
      skill("version: exact", "Be brief.\n\n## Workflow\n\nSame.\n\nStay exact.\n"),
    );
  });

  it("keeps new instructions off the closing fence", () => {
    const merge = mergeSource({
      base: "---\na: 1\n---\n",
      mine: "---\na: 2\n---",
      theirs: "---\na: 1\n---\nText",
    });
    expect(merge.resolve([])).toBe("---\na: 2\n---\n\nText");
  });
});
