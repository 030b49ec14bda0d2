import { describe, expect, it } from "vitest";
import { extractText } from "../..";
import { docxFromXml, run } from "../../testing/build-docx";
import { abstractList, inList, level, list, paragraph, tracked } from "../../testing/word-xml";

const LEVELS = level(0, "decimal", "%1.") + level(1, "lowerLetter", "(%2)");
const NUMBERING = abstractList(1, `<w:name w:val="Terms"/>${LEVELS}`) + list(1, 1);

const field = (instruction: string) =>
  `<w:r><w:fldChar w:fldCharType="begin"/><w:instrText>${instruction}</w:instrText><w:fldChar w:fldCharType="end"/></w:r>`;
const alone = (instruction: string, headingDepth = 9) =>
  paragraph(field(instruction), `<w:outlineLvl w:val="${headingDepth}"/>`);

async function read(...paragraphs: string[]) {
  const file = await docxFromXml(paragraphs.join(""), { numbering: NUMBERING });
  return (await extractText(file, "a.docx")).text.split(/\n\n */).join(" / ");
}

describe("LISTNUM", () => {
  it("goes a level below its paragraph, and the list counts on from it", async () => {
    const inline = field("LISTNUM") + run(" rent and ") + field("LISTNUM") + run(" tax");
    expect(await read(paragraph(inline, inList(1, 0)), paragraph("Fees", inList(1, 1)))).toBe(
      "1. (a) rent and (b) tax / (c) Fees",
    );
  });

  it("goes a level deeper straight after another", async () => {
    expect(await read(paragraph(field("LISTNUM").repeat(3)), alone("LISTNUM \\l 2"))).toBe(
      "1)a)i) / b)",
    );
  });

  it("takes a list by name, a level and a start", async () => {
    const fields = [
      "LegalDefault \\l 1 \\s 3",
      "\\l 2",
      "OutlineDefault",
      '"terms" \\l 2 \\s 5',
      "",
    ];
    expect(await read(...fields.map((rest) => alone(`LISTNUM ${rest}`)))).toBe(
      "3. / 3.1. / I. / (e) / (f)",
    );
  });

  it("shows both numbers after one that is deleted", async () => {
    const numbered = field("LISTNUM \\l 1");
    expect(await read(paragraph(run("x ") + tracked("del", numbered)), paragraph(numbered))).toBe(
      "x [deleted by Ann]1)[/deleted] / 1) [formerly 2)]",
    );
  });
});

it.each([
  ["AUTONUM", "1. / 1. / 1. / 2. / 2. / 1."],
  ["AUTONUMLGL \\e", "1 / 1.1 / 1.1.1 / 1.1.2 / 2 / 2.1"],
  ["AUTONUMOUT", "I. / A. / 1. / 2. / II. / A."],
  ["AUTONUM \\* ROMAN \\s :", "I: / I: / I: / II: / II: / I:"],
])("%s follows the headings", async (instruction, expected) => {
  expect(await read(...[0, 1, 9, 9, 0, 9].map((depth) => alone(instruction, depth)))).toBe(
    expected,
  );
});
