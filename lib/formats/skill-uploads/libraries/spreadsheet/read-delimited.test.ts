import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { importFiles, importOne, skillText, summarize } from "../../testing/import-files";

const importCsv = (text: string) => importFiles({ "a.csv": text });

describe("a CSV file as people save it", () => {
  const clean = 'name,prompt\nCafé lease,"""Rent"" first, then dates.\nBe brief."\n';
  const source =
    '---\nname: cafe-lease\ndescription: \'"Rent" first, then dates. Be brief.\'\nlq_ai:\n  title: Café lease\n---\n\n"Rent" first, then dates.\nBe brief.\n';
  const separatedBy = (mark: string) => clean.replace(/,(?! )/g, mark);

  it.each<[string, string | Buffer]>([
    ["clean", clean],
    ["semicolons", separatedBy(";")],
    ["a wrapped heading", separatedBy(";").replace("prompt", '"Prompt\ntext"')],
    ["tabs", separatedBy("\t")],
    ["a sep= line", `sep=~\r\n${separatedBy("~")}`],
    ["stray spaces", separatedBy(" , ")],
    ["a byte-order mark and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["CR", clean.replaceAll("\n", "\r")],
    ["UTF-16", iconv.encode(separatedBy("\t"), "utf16le", { addBOM: true })],
    ["Windows-1252", iconv.encode(clean, "cp1252")],
    ["other headings", clean.replace("name,prompt", "ACT,Instructions (required):")],
    ["titles and blank rows", `Prompts of Larkspur LLP\n\n,,\n${clean}\n,\n`],
    ["a blank column", separatedBy(",,")],
    ["a repeated header", `name,prompt\n${clean}`],
    ["a code fence", `\`\`\`csv\n${clean}\`\`\`\n`],
  ])("gives the same skill: %s", async (_, content) => {
    const { fields, body } = parseSkill((await importOne("a.csv", content)).source!);
    expect({ fields, body }).toEqual({
      fields: parseSkill(source).fields,
      body: parseSkill(source).body,
    });
  });
});

describe("columns", () => {
  it("reads the optional ones, and names those it leaves out", async () => {
    const skill = await importOne(
      "a.csv",
      "Name,Title,Prompt,Description,Tags,Category,Alias,Version,Owner\n" +
        "nda,NDA check,Review it.,Checks an NDA.,nda; contracts;,Commercial,NDA,1.10,Wren",
    );
    expect(skill).toMatchObject({
      path: "a.csv, row 2",
      kind: "spreadsheet",
      slashAlias: "/nda",
      repairs: [],
      warnings: ["A skill has no place for what is under “Owner”, so that was left out."],
    });
    expect(parseSkill(skill.source!).fields).toMatchObject({
      name: "nda",
      title: "NDA check",
      description: "Checks an NDA.",
      tags: ["nda", "contracts"],
      category: "Commercial",
      version: "1.10",
    });
  });

  it("takes a cell that holds a whole SKILL.md as that skill", async () => {
    const skill = await importOne("a.csv", `name,prompt\nnda,"${skillText("nda")}"`);
    expect(skill.source).toBe(skillText("nda").trimEnd());
  });

  it.each([
    [
      "Prompts\nname,content,instructions\na,b,c",
      "In row 2 of “a.csv”, the columns “content” and “instructions” could each be the prompt.",
    ],
    [
      "client,matter\na,b",
      "“a.csv” needs one column headed Name and another headed Prompt, but row 1 has “client” and “matter”.",
    ],
    ["name,prompt\n", "No prompts were found in “a.csv”."],
  ])("explains %j", async (text, words) => {
    expect((await importOne("a.csv", text)).failure?.message).toContain(words);
  });
});

it("stops at a flood of rows, and keeps those above it", async () => {
  const outcomes = await importCsv(`name,prompt\na,Fine${"\n".repeat(60_000)}`);
  expect(summarize(outcomes)).toEqual(["a.csv, row 2: ok", "a.csv: library_too_large"]);
});

describe("a bad row", () => {
  it("fails alone, under the number that a spreadsheet shows", async () => {
    const rows = [
      "name,prompt,tags",
      'a,"Two\nlines",',
      "",
      "b,,",
      ",Review it.,",
      "c,Read it, then sign it.,nda",
      "d,Read it, then sign it.,",
      "e,#NAME?,",
      'f,Find the "Term" clause.,',
      `g,Review it.,${"x".repeat(70_000)}`,
    ];
    expect(summarize(await importCsv(rows.join("\n")))).toEqual([
      "a.csv, row 2: ok",
      "a.csv, row 4: missing_prompt",
      "a.csv, row 5: missing_name",
      "a.csv, row 6: extra_cells",
      "a.csv, row 7: extra_cells",
      "a.csv, row 8: cell_error",
      "a.csv, row 9: ok",
      "a.csv, row 10: skill_too_long",
    ]);
  });

  it.each([
    'b,"Open\nc,Plain\n',
    'b,"Open\nc,"Quoted"\n',
    'b,"Open\nc,"Two words"\n',
    'b,"Term" means\n',
  ])("does not swallow the next when a quote is unbalanced: %j", async (rest) => {
    const outcomes = await importCsv(`name,prompt\na,Fine\n${rest}`);
    expect(summarize(outcomes)).toEqual(["a.csv, row 2: ok", "a.csv: unbalanced_quote"]);
    expect(outcomes[1]?.failure?.message).toContain("in row 3 of “a.csv”");
  });
});

it.each([
  ["a comment", "<!-- Ours -->\n", ""],
  ["a chat's code fence", "Here it is:\n```markdown\n", "```\n"],
])("keeps the tier of a SKILL.md that a cell holds behind %s", async (_kind, before, after) => {
  const skill = "---\nname: a\ndescription: D.\nlq_ai:\n  minimum_inference_tier: 2\n---\nGo.\n";
  const outcome = await importOne("a.csv", `name,prompt\nLease,"${before}${skill}${after}"\n`);
  const source = "source" in outcome ? outcome.source : "";
  expect(parseSkill(source).fields.minimumInferenceTier).toBe(2);
});
