/*
 * Compares the clause numbers of random lists with those that LibreOffice shows. Each list has at
 * most one unusual feature, so that a difference has one cause.
 *
 *   npx tsx bench/numbering.ts
 */
import fc from "fast-check";
import { extractText } from "@/lib/formats/document-text";
import { docxFromXml } from "@/lib/formats/document-text/testing/build-docx";
import {
  abstractList,
  inList,
  level,
  list,
  paragraph,
} from "@/lib/formats/document-text/testing/word-xml";
import { savedByLibreOffice } from "@/test/support/libreoffice";

const LISTS = 200;
const FORMATS = ["decimal", "lowerLetter", "upperLetter", "lowerRoman", "upperRoman"];
const FEATURES = [
  "none",
  "a skipped level",
  "a later start",
  "legal numbering",
  "a level that never restarts",
  "a level that only the top one restarts",
  "two lists of one definition",
  "a second list that restarts the top level",
  "a second list that restarts a lower level",
  "a second list with a format of its own",
] as const;
type Feature = (typeof FEATURES)[number];

const ON_THIRD_LEVEL: Partial<Record<Feature, string>> = {
  "legal numbering": "<w:isLgl/>",
  "a level that never restarts": '<w:lvlRestart w:val="0"/>',
  "a level that only the top one restarts": '<w:lvlRestart w:val="1"/>',
};
const override = (depth: number, content: string): string =>
  `<w:lvlOverride w:ilvl="${depth}">${content}</w:lvlOverride>`;
const OF_SECOND_LIST: Partial<Record<Feature, string>> = {
  "two lists of one definition": "",
  "a second list that restarts the top level": override(0, '<w:startOverride w:val="5"/>'),
  "a second list that restarts a lower level": override(1, '<w:startOverride w:val="5"/>'),
  "a second list with a format of its own": override(1, level(1, "upperLetter", "(%2)")),
};

const randomList = fc.record({
  formats: fc.array(fc.constantFrom(...FORMATS), { minLength: 3, maxLength: 3 }),
  items: fc.array(fc.tuple(fc.nat(2), fc.boolean()), { minLength: 12, maxLength: 12 }),
});

let [numbering, uses, body] = ["", "", ""];
const lists = fc.sample(randomList, { seed: 1, numRuns: LISTS, unbiased: true });
const featureOf = (at: number): Feature => FEATURES[at % FEATURES.length] ?? "none";
lists.forEach(({ formats, items }, at) => {
  const feature = featureOf(at);
  const levels = formats.map((format, depth) => {
    const extra = depth === 2 ? ON_THIRD_LEVEL[feature] : "";
    return level(
      depth,
      format,
      "%1.%2.%3.".slice(0, 3 * depth + 3),
      extra,
      feature === "a later start" ? 3 : 1,
    );
  });
  const [first, second] = [2 * at + 1, 2 * at + 2];
  numbering += abstractList(at, levels.join(""));
  uses += list(first, at) + list(second, at, OF_SECOND_LIST[feature]);
  let depth = -1;
  for (const [wanted, inSecond] of items) {
    depth = feature === "a skipped level" ? wanted : Math.min(wanted, depth + 1);
    body += paragraph(
      `#${at}`,
      inList(inSecond && feature in OF_SECOND_LIST ? second : first, depth),
    );
  }
});

function numbersOf(text: string, at: number): string {
  return [...text.matchAll(new RegExp(`(\\S*) #${at}\\b`, "g"))]
    .map(([, number]) => number)
    .join(" ");
}

const document = await docxFromXml(body, { numbering: numbering + uses });
const ours = (await extractText(document, "lists.docx")).text;
const theirs = String(savedByLibreOffice([document], "txt:Text (encoded):UTF8")[0]);
for (const feature of FEATURES) {
  const tried = lists.map((_, at) => at).filter((at) => featureOf(at) === feature);
  const differing = tried.filter((at) => numbersOf(ours, at) !== numbersOf(theirs, at));
  console.log(`${feature}: ${differing.length} of ${tried.length} differ`);
  for (const at of differing.slice(0, 2)) {
    console.log(`  Deskbook     ${numbersOf(ours, at)}\n  LibreOffice  ${numbersOf(theirs, at)}`);
  }
}
