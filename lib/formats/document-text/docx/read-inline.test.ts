import { expect, it } from "vitest";
import { extractText } from "..";
import { docxFromXml, run } from "../testing/build-docx";
import { paragraph, style, tracked } from "../testing/word-xml";

const bare = (xml: string) => `<w:r>${xml}</w:r>`;
const fieldMark = (type: string, data = "") =>
  bare(`<w:fldChar w:fldCharType="${type}">${data}</w:fldChar>`);
const field = (instruction: string, result?: string, data = "") =>
  fieldMark("begin", `<w:ffData>${data}</w:ffData>`) +
  bare(`<w:instrText>${instruction}</w:instrText>`) +
  (result === undefined ? "" : fieldMark("separate") + result) +
  fieldMark("end");
const RAISED = '<w:vertAlign w:val="superscript"/>';
const BOX = `<w:txbxContent>${paragraph("Boxed")}</w:txbxContent>`;

it.each([
  [
    "a replacement",
    tracked("del", bare("<w:delText>30</w:delText>")) + tracked("ins", run("6") + run("0"), "Bo"),
    "[deleted by Ann]30[/deleted][inserted by Bo]60[/inserted]",
  ],
  [
    "a deletion of another's insertion",
    tracked("ins", run("a") + tracked("del", run("b"), "Bo")),
    "[inserted by Ann]a[deleted by Bo]b[/deleted][/inserted]",
  ],
  [
    "a move",
    tracked("moveFrom", run("a")) + tracked("moveTo", run("a")),
    "[deleted by Ann, moved elsewhere]a[/deleted][inserted by Ann, moved here]a[/inserted]",
  ],
  ["a field", field("REF _Ref1 \\r", run("8.2")), "8.2"],
  [
    "a field in an instruction",
    fieldMark("begin") +
      field("REF a", run("1")) +
      fieldMark("separate") +
      run("yes") +
      fieldMark("end"),
    "yes",
  ],
  ["a simple field", `<w:fldSimple w:instr="DATE">${run("1 May")}</w:fldSimple>`, "1 May"],
  ["a field that never ends", `${fieldMark("begin")}</w:p><w:p>${run("Next")}`, "\n\nNext"],
  ["a ticked box", field("FORMCHECKBOX", undefined, "<w:checkBox><w:checked/></w:checkBox>"), "☒"],
  [
    "a drop-down",
    field(
      "FORMDROPDOWN",
      undefined,
      '<w:ddList><w:result w:val="1"/><w:listEntry w:val="30"/><w:listEntry w:val="60"/></w:ddList>',
    ),
    "60",
  ],
  ["a number in a field", field("LISTNUM"), "1)"],
  [
    "a link",
    `<w:hyperlink r:id="terms">${run("Terms")}</w:hyperlink>`,
    "Terms [link: https://example.com/t]",
  ],
  [
    "a link that shows its address",
    field('HYPERLINK "https://example.com/"', run("example.com")),
    "example.com",
  ],
  [
    "an unfilled content control",
    `<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>${run("Fee")}</w:sdtContent></w:sdt>`,
    "[placeholder]Fee[/placeholder]",
  ],
  [
    "a text box, once",
    bare(
      `<w:AlternateContent><w:Choice><w:drawing>${BOX}</w:drawing></w:Choice><w:Fallback><w:pict>${BOX}</w:pict></w:Fallback></w:AlternateContent>`,
    ) + run("on"),
    "on\n\n[text box]Boxed[/text box]",
  ],
  [
    "symbols",
    bare('<w:sym w:font="Symbol" w:char="F0B3"/>') + run("£", '<w:rFonts w:ascii="Symbol"/>'),
    "≥≤",
  ],
  [
    "hyphens, tabs and breaks",
    bare("<w:t>2</w:t><w:noBreakHyphen/><w:t>3</w:t><w:softHyphen/><w:tab/><w:br/><w:t>4</w:t>"),
    "2-3\t\n4",
  ],
  ["hidden text, by its style", run("a", '<w:rStyle w:val="Secret"/>'), "[hidden]a[/hidden]"],
  [
    "strike-through",
    run("5", "<w:strike/>") + run("6", '<w:strike w:val="0"/>'),
    "[struck through]5[/struck through]6",
  ],
  ["raised digits", run("10") + run("6", RAISED) + run(" 1") + run("st", RAISED), "10^(6) 1st"],
  [
    "a fraction",
    `<w:oMath><w:f><w:num>${run("1")}</w:num><w:den>${run("2")}</w:den></w:f></w:oMath>`,
    "((1)/(2))",
  ],
  ["a picture", bare('<w:drawing><w:docPr descr="Seal"/><w:blip/></w:drawing>'), "[picture: Seal]"],
])("writes %s", async (_, xml, expected) => {
  const styles = style("Secret", "<w:rPr><w:vanish/></w:rPr>", "character");
  const bytes = await docxFromXml(
    paragraph(run(">") + xml),
    { styles },
    { terms: "https://example.com/t" },
  );
  expect((await extractText(bytes, "a.docx")).text).toBe(`>${expected}`);
});
