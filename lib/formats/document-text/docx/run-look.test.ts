import { describe, expect, it } from "vitest";
import { extractText } from "..";
import { docxFromXml, run } from "../testing/build-docx";
import { paragraph, style, tracked } from "../testing/word-xml";

const colour = (hex: string) => `<w:color w:val="${hex}"/>`;
const fill = (hex: string) => `<w:shd w:val="clear" w:color="auto" w:fill="${hex}"/>`;
const MARKER = '<w:highlight w:val="black"/>';
const inCell = (content: string, properties: string, table = "") =>
  `<w:tbl><w:tblPr>${table}</w:tblPr><w:tr><w:tc><w:tcPr>${properties}</w:tcPr>${content}</w:tc></w:tr></w:tbl>`;
const sum = (properties: string, ofParagraph = "") =>
  paragraph(run("$900", properties), ofParagraph);

const STYLES = [
  style("Bar", `<w:rPr>${fill("000000")}${colour("000000")}</w:rPr>`, "character"),
  style("Box", `<w:pPr>${fill("000000")}</w:pPr><w:rPr>${colour("111111")}</w:rPr>`),
  style("Black", `<w:tcPr>${fill("000000")}</w:tcPr><w:rPr>${colour("000000")}</w:rPr>`, "table"),
  style("Banded", `<w:tblStylePr><w:tcPr>${fill("1F3864")}</w:tcPr></w:tblStylePr>`, "table"),
].join("");

const read = async (body: string, parts = {}, links = {}) =>
  extractText(await docxFromXml(body, { styles: STYLES, ...parts }, links), "a.docx");

describe("blacked-out text", () => {
  it.each([
    ["a highlight", sum(MARKER), "[redacted]"],
    ["a highlight on navy", sum(MARKER + colour("1F3864")), "[redacted]"],
    ["shading", sum(fill("000000")), "[redacted]"],
    ["a solid pattern", sum('<w:shd w:val="solid" w:color="auto" w:fill="auto"/>'), "[redacted]"],
    ["red on red", sum(fill("FF0000") + colour("FF0000")), "[redacted]"],
    ["a character style", sum('<w:rStyle w:val="Bar"/>'), "[redacted]"],
    ["a paragraph", sum(colour("000000"), fill("000000")), "[redacted]"],
    ["a paragraph style", sum("", '<w:pStyle w:val="Box"/>'), "[redacted]"],
    ["a cell", inCell(sum(colour("000000")), fill("0D0D0D")), "| [redacted] |"],
    ["a table style", inCell(sum(""), "", '<w:tblStyle w:val="Black"/>'), "| [redacted] |"],
  ])("is left out under %s", async (_, body, text) => {
    expect(await read(body)).toMatchObject({ text, notices: [expect.stringContaining("blacked")] });
  });

  it("is one bar, however many runs it has, and keeps its tracked change", async () => {
    const runs = [run("Pay "), run("$9", MARKER), run(" "), run("00", MARKER)];
    const { text } = await read(paragraph(runs.join("") + tracked("ins", run("$5", MARKER))));
    expect(text).toBe("Pay [redacted][inserted by Ann][redacted][/inserted]");
  });

  it("does not get out through a heading, a link or a comment's passage", async () => {
    const link = `<w:hyperlink r:id="to">${run("Zephyr", MARKER)}</w:hyperlink>`;
    const content = `<w:commentRangeStart w:id="1"/>${run("For ")}${link}<w:r><w:commentReference w:id="1"/></w:r>`;
    const comments = `<w:comment w:id="1" w:author="Ann">${paragraph("Why?")}</w:comment>`;
    const document = await read(
      paragraph(content, '<w:outlineLvl w:val="0"/>'),
      { comments },
      { to: "mailto:legal@zephyr.example" },
    );
    expect(document.text).toContain("on “For [redacted]”");
    expect(JSON.stringify(document)).not.toMatch(/zephyr/i);
  });
});

it.each([
  ["white on the page", sum(colour("FFFFFF"))],
  ["pale on pale", sum(colour("F2F2F2"), fill("FFFFFF"))],
  ["one point high", sum('<w:sz w:val="2"/>')],
])("marks text that is %s as hidden", async (_, body) => {
  expect((await read(body)).text).toBe("[hidden]$900[/hidden]");
});

it.each([
  ["white on a black highlight", sum(MARKER + colour("FFFFFF"))],
  ["under a yellow highlight", sum('<w:highlight w:val="yellow"/>')],
  ["small print", sum('<w:sz w:val="10"/>')],
  ["automatic in a black cell", inCell(sum(""), fill("000000"))],
  ["white in a navy cell", inCell(sum(colour("FFFFFF")), fill("1F3864"))],
  ["white in a styled header", inCell(sum(colour("FFFFFF")), "", '<w:tblStyle w:val="Banded"/>')],
  ["beside a white space", paragraph(run("$900") + run(" ", colour("FFFFFF")))],
])("leaves alone text that is %s", async (_, body) => {
  const { text, notices } = await read(body);
  expect([text.replace(/[| ]/g, ""), notices]).toEqual(["$900", []]);
});

it("leaves out the address of a link whose blacked-out words are a field of their own", async () => {
  const field = (code: string, content: string) =>
    `<w:fldSimple w:instr="${code}">${content}</w:fldSimple>`;
  const link = field("HYPERLINK mailto:ann@example.test", field("REF name", run("Ann", MARKER)));
  expect((await read(paragraph(link))).text).toBe("[redacted]");
});
