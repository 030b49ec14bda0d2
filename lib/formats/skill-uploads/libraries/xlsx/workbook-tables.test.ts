import { describe, expect, it } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { buildXlsx, sheetData, textCell, textRow } from "@/lib/formats/sheets/testing/build-xlsx";
import { zipOf } from "@/test/support/zip";
import { FILE_LIMITS } from "../../limits";
import { importFiles, importOne, summarize } from "../../testing/import-files";

const HEADER = textRow("Name", "Prompt", "Category");

describe("a workbook", () => {
  it("is read sheet by sheet, also inside an archive", async () => {
    const book = await buildXlsx({
      Cover: sheetData(textRow("Prompts of Larkspur LLP")),
      Deals: sheetData(textRow("Deals"), "<row/>", HEADER, textRow("NDA", "Review it.")),
      Staff: sheetData(textRow("Person", "Office")),
      Leases: sheetData(HEADER, `<row r="9">${textCell("Lease")}${textCell("Sum it up.")}</row>`),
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
    const cells = `<row>${textCell("nda")}<c r="B2" t="s"><v>0</v></c></row>`;
    const skill = await importOne(
      "a.xlsx",
      await buildXlsx({ A: sheetData(HEADER, cells) }, { strings }),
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
    const sheet = sheetData(
      HEADER,
      `<row>${textCell("nda")}${textCell("Review it.")}${cell}</row>`,
    );
    const skill = await importOne("a.xlsx", await buildXlsx({ A: sheet }, { styles, settings }));
    expect(parseSkill(skill.source!).fields.category).toBe(category);
  });

  it("gives a merged cell to each of its rows", async () => {
    const rows = sheetData(
      HEADER,
      textRow("a", "One.", "Deals"),
      textRow("b", "Two."),
      textRow("c", "Three."),
    );
    const book = await buildXlsx({ A: `${rows}<mergeCells><mergeCell ref="C2:C3"/></mergeCells>` });
    const outcomes = await importFiles({ "a.xlsx": book });
    expect(outcomes.map(({ source }) => parseSkill(source!).fields.category)).toEqual([
      "Deals",
      "Deals",
      "",
    ]);
  });

  it("warns of a hidden row", async () => {
    const hidden = textRow("nda", "Review it.").replace("<row>", '<row hidden="1">');
    const skill = await importOne("a.xlsx", await buildXlsx({ A: sheetData(HEADER, hidden) }));
    expect(skill.warnings).toEqual(["This row is hidden in the spreadsheet."]);
  });

  it.each([
    ["unpacks to too much", " ".repeat(FILE_LIMITS.libraryBytes), "library_too_large"],
    ["has broken XML", "<sheetData>", "damaged_archive"],
    ["uses an entity", sheetData(textRow("&flood;")), "damaged_archive"],
    ["nests without end", "<a>".repeat(100) + "</a>".repeat(100), "damaged_archive"],
    ["floods a row with elements", `<row>${"<c/>".repeat(500_000)}</row>`, "damaged_archive"],
    ["is blank", sheetData(), "nothing_found"],
  ])("is refused when it %s", async (_, sheet, code) => {
    expect((await importOne("a.xlsx", await buildXlsx({ A: sheet }))).failure?.code).toBe(code);
  });
});
