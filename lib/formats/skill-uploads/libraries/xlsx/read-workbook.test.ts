import { describe, expect, it } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { zipOf } from "@/test/support/zip";
import { FILE_LIMITS } from "../../limits";
import { importFiles, importOne, summarize } from "../../testing/import-files";

const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (...values: string[]) => `<row>${values.map(text).join("")}</row>`;
const data = (...rows: string[]) => `<sheetData>${rows.join("")}</sheetData>`;
const HEADER = row("Name", "Prompt", "Category");

function workbook(
  sheets: Record<string, string>,
  { strings = "", styles = "", settings = "" } = {},
) {
  const names = Object.keys(sheets);
  const link = (id: string, type: string) =>
    `<Relationship Id="${id}" Type="types/${type}" Target="${id}.xml"/>`;
  const links = [
    link("strings", "sharedStrings"),
    link("styles", "styles"),
    ...names.map((name) => link(name, "worksheet")),
  ];
  const list = names.map((name) => `<x:sheet name="${name}" r:id="${name}"/>`).join("");
  return zipOf({
    "xl/workbook.xml": `<x:workbook>${settings}<x:sheets>${list}</x:sheets></x:workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/strings.xml": `<sst>${strings}</sst>`,
    "xl/styles.xml": `<styleSheet>${styles}</styleSheet>`,
    ...Object.fromEntries(
      names.map((name) => [`xl/${name}.xml`, `<worksheet>${sheets[name]}</worksheet>`]),
    ),
  });
}

describe("a workbook", () => {
  it("is read sheet by sheet, also inside an archive", async () => {
    const book = await workbook({
      Cover: data(row("Prompts of Larkspur LLP")),
      Deals: data(row("Deals"), "<row/>", HEADER, row("NDA", "Review it.")),
      Staff: data(row("Person", "Office")),
      Leases: data(HEADER, `<row r="9">${text("Lease")}${text("Sum it up.")}</row>`),
    });
    expect(summarize(await importFiles({ "pack.zip": await zipOf({ "a.xlsx": book }) }))).toEqual([
      "a.xlsx, sheet Deals, row 4: ok",
      "a.xlsx, sheet Staff: missing_columns",
      "a.xlsx, sheet Leases, row 9: ok",
    ]);
  });

  it("joins formatted text, and leaves out pronunciation guides", async () => {
    const strings =
      "<si><r><t>Read </t></r><r><t>A &amp; B._x000D_\nStop.</t></r><rPh><t>x</t></rPh></si>";
    const cells = `<row>${text("nda")}<c r="B2" t="s"><v>0</v></c></row>`;
    const skill = await importOne(
      "a.xlsx",
      await workbook({ A: data(HEADER, cells) }, { strings }),
    );
    expect(parseSkill(skill.source!).body).toBe("Read A & B.\nStop.\n");
  });

  it.each([
    ["<c><v>0.30000000000000004</v></c>", "0.3", ""],
    ['<c s="1"><v>1.1</v></c>', "1.10", ""],
    ['<c s="2"><v>45322</v></c>', "31 January 2024", ""],
    ['<c s="2"><v>43860</v></c>', "31 January 2024", '<workbookPr date1904="1"/>'],
    ['<c t="b"><v>1</v></c>', "TRUE", ""],
    ['<c t="str"><f>A1</f><v>Deals</v></c>', "Deals", ""],
  ])("shows %s as %s", async (cell, category, settings) => {
    const styles =
      '<numFmts><numFmt numFmtId="164" formatCode="d mmmm yyyy"/></numFmts>' +
      '<cellXfs><xf numFmtId="0"/><xf numFmtId="2"/><xf numFmtId="164"/></cellXfs>';
    const sheet = data(HEADER, `<row>${text("nda")}${text("Review it.")}${cell}</row>`);
    const skill = await importOne("a.xlsx", await workbook({ A: sheet }, { styles, settings }));
    expect(parseSkill(skill.source!).fields.category).toBe(category);
  });

  it("gives a merged cell to each of its rows", async () => {
    const rows = data(HEADER, row("a", "One.", "Deals"), row("b", "Two."), row("c", "Three."));
    const book = await workbook({ A: `${rows}<mergeCells><mergeCell ref="C2:C3"/></mergeCells>` });
    const outcomes = await importFiles({ "a.xlsx": book });
    expect(outcomes.map(({ source }) => parseSkill(source!).fields.category)).toEqual([
      "Deals",
      "Deals",
      "",
    ]);
  });

  it("warns of a hidden row", async () => {
    const hidden = row("nda", "Review it.").replace("<row>", '<row hidden="1">');
    const skill = await importOne("a.xlsx", await workbook({ A: data(HEADER, hidden) }));
    expect(skill.warnings).toEqual(["This row is hidden in the spreadsheet."]);
  });

  it.each([
    ["unpacks to too much", " ".repeat(FILE_LIMITS.libraryBytes), "library_too_large"],
    ["has broken XML", "<sheetData>", "damaged_archive"],
    ["uses an entity", data(row("&flood;")), "damaged_archive"],
    ["nests without end", "<a>".repeat(100) + "</a>".repeat(100), "damaged_archive"],
    ["floods a row with elements", `<row>${"<c/>".repeat(500_000)}</row>`, "damaged_archive"],
    ["is blank", data(), "nothing_found"],
  ])("is refused when it %s", async (_, sheet, code) => {
    expect((await importOne("a.xlsx", await workbook({ A: sheet }))).failure?.code).toBe(code);
  });
});
