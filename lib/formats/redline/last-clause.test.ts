import { expect, test } from "vitest";
import { liveText, withoutBlanks } from "@/lib/core/citations/live-text";
import { unzip } from "@/test/support/zip";
import { extractText } from "../document-text";
import { docxFromXml } from "../document-text/testing/build-docx";
import {
  abstractList,
  inList,
  level,
  list,
  paragraph,
  style,
} from "../document-text/testing/word-xml";
import { endOfLastClause } from "./last-clause";
import { redlineDocx } from "./redline-docx";

const CLAUSE = "The recipient keeps all of the information secret.";
const LAST = "This agreement is governed by the law of Ruritania.";

test.each([
  [[CLAUSE, LAST, "IN WITNESS WHEREOF the parties have signed it below.", "By: ____"]],
  [[CLAUSE, "Signature", "Terms", CLAUSE, CLAUSE, LAST]],
  [[CLAUSE, LAST, "Schedule 1: Fees", CLAUSE]],
  [[CLAUSE, "The courts are those of:", "Utopia; and", "Ruritania.", "Example Ltd."]],
  [["Short", LAST.slice(-12)]],
])("a new clause follows the last one in %j", (paragraphs) => {
  const text = `${paragraphs.join("\n")}\u2029`;
  expect(text.slice(0, endOfLastClause(text))).toMatch(/Ruritania\.$/);
});

test.each([
  ["a sub-clause", inList(1, 1), "1.1"],
  ["a sub-clause that its style numbers", '<w:pStyle w:val="Sub"/>', "1.1"],
  ["a lettered list of its own", inList(2, 0), "(a)"],
])("after %s, new clauses take the next main numbers", async (_, properties, label) => {
  const levels = level(0, "decimal", "%1.") + level(1, "decimal", "%1.%2");
  const letters = level(0, "lowerLetter", "(%1)");
  const file = await docxFromXml(paragraph("Law", inList(1, 0)) + paragraph(LAST, properties), {
    numbering: abstractList(1, levels) + abstractList(2, letters) + list(1, 1) + list(2, 2),
    styles: style("Sub", `<w:pPr>${inList(1, 1)}</w:pPr>`),
  });
  const changes = ["All is returned.\nSo are copies.", "Hire freely."].map((replace) => ({
    find: "",
    replace,
    note: "",
  }));
  const bytes = await redlineDocx(file, changes, { for: "other_side" });

  const lines = withoutBlanks(liveText(await extractText(bytes, "a.docx"))).split("\n");
  expect(lines.map((line) => line.trim()).filter(Boolean)).toEqual([
    "1. Law",
    `${label} ${LAST}`,
    "2. All is returned.",
    "So are copies.",
    "3. Hire freely.",
  ]);
  // Rejecting the changes leaves the last paragraph's mark, which must be as it was.
  expect(String((await unzip(bytes))["word/document.xml"])).toContain(
    `<w:pPr>${properties}</w:pPr></w:pPrChange>`,
  );
});
