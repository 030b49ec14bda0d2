import { expect, it } from "vitest";
import { unzip, zipOf } from "@/test/support/zip";
import { extractText } from "..";
import { buildDocx, docxFromXml, run } from "../testing/build-docx";
import { paragraph, tracked } from "../testing/word-xml";

const read = async (...args: Parameters<typeof docxFromXml>) =>
  extractText(await docxFromXml(...args), "a.docx");
const cell = (content: string, properties = "") =>
  `<w:tc><w:tcPr>${properties}</w:tcPr>${content.startsWith("<") ? content : paragraph(content)}</w:tc>`;
const row = (cells: string, properties = "") =>
  `<w:tr><w:trPr>${properties}</w:trPr>${cells}</w:tr>`;
const table = (...rows: string[]) => `<w:tbl>${rows.join("")}</w:tbl>`;

it("writes a table row by row", async () => {
  const { text } = await read(
    table(
      row(cell("Fees", '<w:vMerge w:val="restart"/>') + cell("a|b", '<w:gridSpan w:val="2"/>')),
      row(cell("", "<w:vMerge/>") + cell("") + cell(paragraph("$5") + table(row(cell("in"))))),
      row(cell("Late") + cell("$9"), `<w:gridBefore w:val="1"/>${tracked("del")}`),
    ),
  );
  expect(text.split("\n")).toEqual([
    "| Fees | a\\|b [spans 2 columns] |",
    "| [merged with above] |  | $5 <br> [table] | in | [/table] |",
    "|  | [deleted by Ann]Late[/deleted] | [deleted by Ann]$9[/deleted] |",
  ]);
});

it("numbers notes in the order of their references", async () => {
  const note = (kind: string, id: number, text: string) =>
    `<w:${kind} w:id="${id}">${paragraph(text)}</w:${kind}>`;
  const { text, locations } = await read(
    paragraph(
      `${run("$100")}<w:r><w:footnoteReference w:id="9"/><w:endnoteReference w:id="1"/></w:r>` +
        '<w:r><w:footnoteReference w:id="3" w:customMarkFollows="1"/><w:t>*</w:t></w:r><w:r><w:footnoteReference w:id="2"/></w:r>',
    ),
    {
      footnotes:
        note("footnote", 2, "Gross.") + note("footnote", 3, "Draft.") + note("footnote", 9, "Net."),
      endnotes: note("endnote", 1, "Last."),
    },
  );
  expect(text.split("\n\n")).toEqual([
    "$100[footnote 1][endnote i][footnote *][footnote 2]",
    "[Footnote 1]\nNet.",
    "[Footnote *]\nDraft.",
    "[Footnote 2]\nGross.",
    "[Endnote i]\nLast.",
  ]);
  expect(locations[2]).toEqual({ start: text.indexOf("[Footnote 2]"), label: "footnote 2" });
});

it("gives a comment its author, its passage and its replies", async () => {
  const comment = (id: number, author: string, text: string) =>
    `<w:comment w:id="${id}" w:author="${author}"><w:p w:paraId="P${id}">${run(text)}</w:p></w:comment>`;
  const { text, notices } = await read(
    paragraph(
      `${run("Pay in ")}<w:commentRangeStart w:id="4"/>${run("30 days")}<w:commentRangeEnd w:id="4"/><w:r><w:commentReference w:id="4"/></w:r>`,
    ),
    {
      comments: comment(4, "Ann", "Too short?") + comment(5, "Bo", "No."),
      commentsExtended: '<w:commentEx w:paraId="P5" w:paraIdParent="P4" w:done="1"/>',
    },
  );
  expect(text.split("\n\n")).toEqual([
    "Pay in 30 days[comment 1]",
    "[Comment 1 by Ann, on “30 days”]\nToo short?",
    "[Comment 2 by Bo, resolved, replying to comment 1]\nNo.",
  ]);
  expect(notices).toEqual(["Has 2 comments, which the model will see."]);
});

it("gives the headers and footers that the pages show", async () => {
  const section =
    '<w:sectPr><w:headerReference w:type="default" r:id="header1"/><w:headerReference w:type="first" r:id="header2"/><w:footerReference w:type="default" r:id="footer1"/></w:sectPr>';
  const { text } = await read(paragraph("Body") + section, {
    header1: paragraph("Privileged"),
    header2: paragraph("Switched off"),
    footer1: paragraph(`${run("Page ")}<w:fldSimple w:instr="PAGE">${run("4")}</w:fldSimple>`),
  });
  expect(text).toBe("Body\n\n[Header]\nPrivileged\n\n[Footer]\nPage [page number]");
});

it("reads Strict namespaces, in UTF-16, with a line end after the zip", async () => {
  const files = await unzip(await buildDocx(["Rent is €5."]));
  const strict = files["word/document.xml"]!.toString().replace(
    "schemas.openxmlformats.org/wordprocessingml/2006",
    "purl.oclc.org/ooxml/wordprocessingml",
  );
  const zip = await zipOf({
    ...files,
    "word/document.xml": Buffer.from(`\ufeff${strict}`, "utf16le"),
  });
  expect((await extractText(Buffer.concat([zip, Buffer.from("\r\n")]), "a")).text).toBe(
    "Rent is €5.",
  );
});

it("refuses a document that has lost its numbering", async () => {
  const { "word/numbering.xml": _lost, ...files } = await unzip(
    await docxFromXml(paragraph("a"), { numbering: "" }),
  );
  await expect(extractText(await zipOf(files), "a.docx")).rejects.toMatchObject({
    code: "corrupt",
  });
});

it.each([
  ["scanned", paragraph("<w:r><w:drawing><w:blip/></w:drawing></w:r>")],
  ["empty", paragraph(" ")],
  ["unsupported", "<w:altChunk/>"],
  ["corrupt", "<w:p>"],
])("refuses a body that is %s", async (code, body) => {
  await expect(read(body)).rejects.toMatchObject({ code });
});
