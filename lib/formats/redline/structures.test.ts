// Fields, links, content controls, notes and headings: what Word treats as more than words.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { extractText } from "@/lib/formats/document-text";
import { docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import { paragraph, style } from "@/lib/formats/document-text/testing/word-xml";
import { needsOutsideCi } from "@/test/support/needs";
import { unzip } from "@/test/support/zip";
import { readBody } from "./body-text";
import { ChangeNotPlaced, placeInDocx, redlineDocx } from "./redline-docx";
import { WordPackage } from "./word-package";

const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const field = (code: string, result: string) =>
  `${mark("begin")}<w:r><w:instrText>${code}</w:instrText></w:r>${mark("separate")}${result}${mark("end")}`;
const simpleField = (text: string) => `<w:fldSimple w:instr="REF b">${run(text)}</w:fldSimple>`;
const link = (text: string) =>
  `<w:hyperlink r:id="terms">${run(text, '<w:rStyle w:val="Hyperlink"/><w:b/>')}</w:hyperlink>`;
const control = (settings: string, content: string) =>
  `<w:sdt><w:sdtPr>${settings}</w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
const BOUND = '<w:dataBinding w:xpath="/fee" w:storeItemID="{0}"/>';
const noteMark = (id: number) =>
  `<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteReference w:id="${id}"/></w:r>`;
const note = (id: number, text: string) =>
  `<w:footnote w:id="${id}">${paragraph(text)}</w:footnote>`;

const file = await docxFromXml(
  [
    paragraph(run("Payment", "<w:b/>"), '<w:pStyle w:val="Heading1"/><w:jc w:val="center"/>'),
    paragraph(run("See clause ") + field("REF a", run("8.2(b)")) + run(" below.")),
    paragraph(run("Under ") + simpleField("Part Four") + run(" only.")),
    paragraph(run("Read the ") + link("Supplier Terms") + run(" first.")),
    paragraph(run("The fee is ") + control(BOUND, run("ten pounds")) + run(" a day.")),
    paragraph(
      run("Signed by ") +
        control("<w:showingPlcHdr/>", run("Enter name", '<w:rStyle w:val="PlaceholderText"/>')),
    ),
    paragraph(run("No refunds are given.") + noteMark(1)),
    paragraph(run("Interest runs daily") + noteMark(2) + run(" until paid.") + noteMark(3)),
    paragraph(run("Law: ") + control('<w:lock w:val="sdtContentLocked"/>', run("Utopia"))),
    paragraph(run("Seat: ") + control('<w:lock w:val="sdtLocked"/>', run("Erewhon"))),
    control(BOUND, paragraph("Example Supplier Limited")),
    paragraph(
      mark("begin") +
        "<w:r><w:instrText>TOC</w:instrText></w:r>" +
        mark("separate") +
        run("Contents"),
    ),
    paragraph(run("Annex list") + mark("end")),
  ].join(""),
  {
    styles: style("Heading1", '<w:next w:val="BodyText"/>') + style("BodyText", ""),
    footnotes: note(1, "Save by statute.") + note(2, "Simple.") + note(3, "In full."),
    settings: '<w:zoom w:percent="100"/><w:defaultTabStop w:val="720"/>',
  },
  { terms: "https://supplier.example/terms" },
);

const change = (find: string, replace: string) =>
  ({ find, replace, severity: "Minor", reason: "Why." }) as const;
const accepted = async (bytes: Uint8Array) => readBody((await WordPackage.open(bytes)).main.root);

async function markUp(find: string, replace: string) {
  const bytes = await redlineDocx(file, [change(find, replace)], { for: "other_side" });
  const [placement] = await placeInDocx(file, [change(find, replace)]);
  const { text } = await extractText(bytes, "a.docx");
  return {
    xml: String((await unzip(bytes))["word/document.xml"]),
    text: text
      .replace(/\[deleted by Author\]|\[\/deleted\]/g, "~")
      .replace(/\[inserted by Author\]|\[\/inserted\]/g, "+"),
    effects: "effects" in placement! ? placement.effects.join() : "",
    after: await accepted(bytes),
  };
}

test.each([
  ["8.2(b)", "8.2(c)", "clause ~8.2(b)~+8.2(c)+ below", "plain text"],
  ["Part Four", "Part Five", "Under ~Part Four~+Part Five+ only", "plain text"],
  [
    "Supplier Terms [link: https://supplier.example/terms] first",
    "Buyer Terms [link: https://supplier.example/terms] first",
    "~Supplier Terms [link: https://supplier.example/terms]~+Buyer Terms+ first",
    "link is removed",
  ],
])("a change within %s replaces all of it, from outside", async (find, replace, shown, effect) => {
  const { text, xml, effects, after } = await markUp(find, replace);
  expect(text).toContain(shown);
  expect(xml).toMatch(/delInstrText[^]*"end"\/><\/w:r><\/w:del><w:ins /);
  expect(xml).not.toMatch(/<w:ins [^>]*><w:r><w:rPr><w:rStyle/);
  expect(effects).toContain(effect);
  expect(after.fields).toHaveLength((await accepted(file)).fields.length - 1);
});

test.each([
  ["ten pounds", "nine pounds", "locked, or that Word fills in"],
  ["The fee is ten pounds a day.", "", "locked, or that Word fills in"],
  ["Utopia", "Arcadia", "locked"],
  ["Example Supplier", "The Example Supplier", "Word fills in"],
  ["Annex list", "Schedule list", "table of contents"],
])("a change to %s, which Word would undo, is left to be made by hand", async (find, to, why) => {
  const changes = [change(find, to)];
  expect(await placeInDocx(file, changes)).toEqual([{ problem: expect.stringContaining(why) }]);
  await expect(redlineDocx(file, changes, { for: "other_side" })).rejects.toThrow(ChangeNotPlaced);
});

test("whatever is changed, no new words land in a field, a link or a bound control", async () => {
  const original = await accepted(file);
  const guarded = ({ text, fields, controls }: typeof original) =>
    [...fields, ...controls.filter(({ isFixed }) => isFixed)].map(({ from, to }) =>
      text.slice(from, to),
    );
  const words = [...original.text.matchAll(/[^\s\u200b]+/g)];
  const bare = (text: string) => text.replace(/[\s\u200b]/g, "");
  let made = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.nat(words.length - 1),
      fc.nat(4),
      fc.nat(5),
      fc.nat(2),
      fc.constantFrom("", "zebra", "zebra\nquagga"),
      async (start, more, at, cut, added) => {
        const found = words.slice(start, start + more + 1).map(([word]) => word);
        const one = change(found.join(" "), found.toSpliced(at, cut, added).join(" "));
        if ("problem" in (await placeInDocx(file, [one]))[0]!) return;
        made += 1;
        const after = await accepted(await redlineDocx(file, [one], { for: "us", author: "A" }));
        const [head, tail] = [words.slice(0, start), words.slice(start + more + 1)];
        expect(bare(after.text)).toBe(bare([...head, one.replace, ...tail].join("")));
        expect(guarded(original)).toEqual(expect.arrayContaining(guarded(after)));
      },
    ),
    { seed: 19, numRuns: 250 },
  );
  expect(made).toBeGreaterThan(100);
});

test("a control that only cannot be removed takes a change, and a prompt is filled in", async () => {
  expect((await markUp("Erewhon", "Arcadia")).text).toContain("~Erewhon~+Arcadia+");
  const { xml, text } = await markUp("[placeholder]Enter name[/placeholder]", "Our name");
  expect(text).toContain("Signed by ~Enter name~+Our name+");
  expect(xml).toMatch(
    /<w:ins [^>]*><w:r><w:t [^>]*>Our name<\/w:t><\/w:r><\/w:ins><\/w:sdtContent>/,
  );
});

test.each(["No refunds are given.", "No refunds are given.[footnote 1]"])(
  "deleting “%s” takes its footnote too",
  async (find) => {
    const { text, effects, after } = await markUp(find, "");
    expect(text).toContain("~No refunds are given.[footnote 1]~");
    expect(text).toContain("~Save by statute.~");
    expect(effects).toContain("footnote");
    expect(after.text).toContain("name\nInterest");
  },
);

test.each([
  ["daily[footnote 2] until", "monthly[footnote 2] until", "~daily~+monthly+[footnote 2] until"],
  ["daily until", "monthly unless", "~daily~+monthly unless+[footnote 2]~ until~ paid"],
  ["until paid.", "until paid. So be it.", "paid.[footnote 3]+ So be it.+"],
])("rewording “%s” leaves its footnote with it", async (find, replace, shown) => {
  const { text, xml, effects } = await markUp(find, replace);
  expect(text).toContain(shown);
  expect(xml).not.toMatch(/\[footnote|<w:ins [^>]*><w:r><w:rPr><w:vertAlign/);
  expect(effects).toBe("");
});

test("a paragraph added after a heading takes the style that follows one", async () => {
  const { xml } = await markUp("Payment", "Payment\nPay monthly.\nIn arrears.");
  const styles = [...xml.matchAll(/<w:p><w:pPr><w:pStyle w:val="(\w+)"/g)].map(([, id]) => id);
  expect(styles).toEqual(["Heading1", "BodyText", "BodyText"]);
  expect(xml).toMatch(
    /<w:pPrChange [^>]*><w:pPr><w:pStyle w:val="Heading1"\/><w:jc w:val="center"\/><\/w:pPr><\/w:pPrChange><\/w:pPr><w:ins [^>]*><w:r><w:t /,
  );
});

test("Track Changes is left on, at its place among the settings", async () => {
  const settingsOf = async (bytes: Uint8Array) =>
    String((await unzip(await redlineDocx(bytes, [], { for: "other_side" })))["word/settings.xml"]);
  expect(await settingsOf(file)).toMatch(/<w:zoom [^>]*><w:trackRevisions\/><w:defaultTabStop/);
  const off = await docxFromXml("<w:p/>", { settings: '<w:trackRevisions w:val="0"/>' });
  for (const bytes of [off, await docxFromXml("<w:p/>")])
    expect((await settingsOf(bytes)).match(/<w:track[^>]*>/g)).toEqual(["<w:trackRevisions/>"]);
});

test(
  "LibreOffice reads them so",
  needsOutsideCi("LibreOffice", !spawnSync("soffice", ["--version"]).error),
  async () => {
    const folder = mkdtempSync(path.join(tmpdir(), "deskbook-redline-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const changes = [
      change("Payment", "Payment\nPay monthly."),
      change("8.2(b)", "8.2(c)"),
      change("Part Four", "Part Five"),
      change("Supplier Terms", "Schedule 2"),
      change("Enter name", "Example Buyer"),
      change("No refunds are given.", ""),
    ];
    const marked = await redlineDocx(file, changes, { for: "other_side" });
    writeFileSync(path.join(folder, "a.docx"), marked);
    const profile = `-env:UserInstallation=file://${folder}/profile`;
    execFileSync("soffice", [profile, "--headless", "--convert-to", "fodt", "a.docx"], {
      cwd: folder,
    });

    const opened = readFileSync(path.join(folder, "a.fodt"), "utf8");
    const deletions = opened.matchAll(/text:id="(\w+)">\s*<text:deletion>/g);
    const standing = [...deletions].reduce(
      (text, [, id]) => text.replace(new RegExp(`-start text:change-id="${id}"[^]*?"${id}"`), ""),
      opened,
    );
    for (const gone of ["8.2(b)", "Part Four", "supplier.example", "Save by statute"]) {
      expect(opened).toContain(gone);
      expect(standing).not.toContain(gone);
    }
    for (const added of ["Pay monthly.", "8.2(c)", "Part Five", "Schedule 2", "Example Buyer"])
      expect(standing).toContain(added);
  },
);
