// A model quotes the text that the reader gave it, which is not quite the text in the file.
import { expect, test } from "vitest";
import { extractText } from "@/lib/formats/document-text";
import { docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import {
  abstractList,
  inList,
  level,
  list,
  paragraph,
} from "@/lib/formats/document-text/testing/word-xml";
import { placeInDocx, redlineDocx } from "./redline-docx";

const LEVELS = [
  level(0, "chineseCounting", "第%1条"),
  level(1, "russianLower", "%2)"),
  level(2, "decimalEnclosedCircle", "%3"),
];
const file = await docxFromXml(
  [
    ...["Rent is low.", "Tax is low.", "Fees are low."].map((text, depth) =>
      paragraph(text, inList(1, depth)),
    ),
    paragraph(`<w:fldSimple w:instr="LISTNUM NumberDefault"/>${run(" Costs are low.")}`),
    paragraph(run("Pay ") + run("$900", '<w:highlight w:val="black"/>') + run(", on demand.")),
  ].join(""),
  { numbering: abstractList(1, LEVELS.join("")) + list(1, 1) },
);

const change = (find: string, replace: string) =>
  ({ find, replace, severity: "Minor", reason: "Why." }) as const;

async function markUp(find: string, replace: string) {
  const bytes = await redlineDocx(file, [change(find, replace)], { for: "other_side" });
  return (await extractText(bytes, "a.docx")).text;
}

test.each(["第一条 Rent is", "а) Tax is", "① Fees are", "1) Costs are"])(
  "a change may quote the number in %s",
  async (start) => {
    expect(await markUp(`${start} low.`, `${start} high.`)).toContain(
      `${start} [deleted by Author]low[/deleted][inserted by Author]high[/inserted]`,
    );
  },
);

test("words that are added beside a black bar can be read", async () => {
  expect(await markUp(", on demand", " in cash, on demand")).toMatch(
    /\[redacted\]\[inserted by Author\] ?in cash/,
  );
});

test("a change that quotes a black bar says why it has no place", async () => {
  expect(await placeInDocx(file, [change("Pay [redacted], on", "Owe [redacted], on")])).toEqual([
    { problem: "These words include some that are blacked out." },
  ]);
});
