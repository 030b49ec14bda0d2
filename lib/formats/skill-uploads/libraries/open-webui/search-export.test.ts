import { describe, expect, it } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { importFiles, importOne, skillText, summarize } from "../../testing/import-files";

const importItem = (item: object) => importOne("a.json", JSON.stringify([item]));

describe("prompts", () => {
  it.each([
    [{ command: "/nda", title: "NDA\n\tcheck", timestamp: 1, access_control: null }, []],
    [
      { id: "7f3a", command: "nda", name: "NDA check", tags: ["deals"], data: {}, meta: null },
      ["deals"],
    ],
  ])("reads %j", async (item, tags) => {
    const skill = await importItem({ ...item, content: "Review it for {{side | text:required}}." });
    expect(skill).toMatchObject({ path: "a.json, item 1", kind: "open-webui", slashAlias: "/nda" });
    expect(parseSkill(skill.source!)).toMatchObject({
      fields: { name: "nda", title: "NDA check", tags, inputs: [{ name: "side", required: true }] },
      body: "Review it for {{side}}.\n",
    });
  });

  it("says when a command cannot be an alias", async () => {
    const skill = await importItem({
      command: "/nda_check",
      title: "NDA\0",
      content: "Review it.",
    });
    expect(parseSkill(skill.source!).fields).toMatchObject({ name: "nda-check", title: "NDA" });
    expect(skill.slashAlias).toBeNull();
    expect(skill.warnings?.[0]).toMatch(/^“\/nda_check” was not kept as a slash command/);
  });
});

describe("skills", () => {
  const lease = { id: "lease", name: "Lease summary", description: "Sums up a lease." };

  it("reads one whose content is only instructions", async () => {
    const skill = await importItem({
      ...lease,
      content: "Sum it up.",
      meta: { tags: ["property"] },
      is_active: false,
    });
    expect(skill).toMatchObject({
      source:
        "---\nname: lease\ndescription: Sums up a lease.\nlq_ai:\n  title: Lease summary\n  tags:\n    - property\n---\n\nSum it up.\n",
      slashAlias: null,
      warnings: ["This was switched off in Open WebUI."],
    });
  });

  const files = [
    { path: "SKILL.md", content: skillText("lease") },
    { path: "assets/seal.bin", content: "AAH/", encoding: "base64" },
  ];

  it.each([{ files }, { content: "Stale", data: { files } }])(
    "reads one with files (%#)",
    async (shape) => {
      const skill = await importItem({ ...lease, ...shape });
      expect(parseSkill(skill.source!)).toMatchObject({
        fields: { title: "Lease summary", description: "Reviews a fictional agreement." },
        body: "Review the agreement.\n",
      });
      expect(skill.files).toEqual([{ path: "assets/seal.bin", bytes: Buffer.of(0, 1, 255) }]);
    },
  );

  it("fails a bad item alone", async () => {
    const items = [
      null,
      { ...lease, content: "" },
      { name: "", content: "Sum it up." },
      { ...lease, files: [...files, { path: "../x", content: "" }] },
      { ...lease, content: "Sum it up." },
    ];
    expect(summarize(await importFiles({ "a.json": JSON.stringify(items) }))).toEqual([
      "a.json, item 1: unrecognized_json",
      "a.json, item 2: missing_prompt",
      "a.json, item 3: missing_name",
      "a.json, item 4: unsafe_path",
      "a.json, item 5: ok",
    ]);
  });
});

describe("other JSON", () => {
  it("is refused unparsed when it is a flood of values", async () => {
    const { failure } = await importOne("a.json", `[${"[],".repeat(600_000)}[]]`);
    expect(failure?.code).toBe("library_too_large");
  });

  it.each(["[]", '{"name":"a-package"}', '[{"id":"a","name":"Tool","content":"pass","specs":[]}]'])(
    "is not taken for an export: %s",
    async (json) => {
      expect((await importOne("a.json", json)).failure?.code).toBe("unrecognized_json");
    },
  );

  it.each([
    ['[\n{"command": "/nda",\n}\n]', 3],
    ['[\n{"command": "/nda"},\n// A comment that is long\n{}]', 3],
    ['[\n{"command":', 2],
  ])("is refused with its line when broken: %j", async (json, line) => {
    const { failure } = await importOne("a.json", json);
    expect(failure?.message).toContain(`“a.json” is not valid JSON near line ${line}:`);
  });
});
