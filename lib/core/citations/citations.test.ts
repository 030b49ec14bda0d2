import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { extractText } from "@/lib/formats/document-text";
import { CORPUS_FOLDER, NEEDS_CORPUS } from "@/test/corpus";
import { Sources } from "./cite";
import { QuotableText } from "./find-quote";
import { citeAnswer, citeField } from "./quotations";
import { standingOf } from "./standing";

const TEXT = `The Buyer’s non-exclusive licence is not able to be termi-
nated within 130 days.

[Page 2]

Fees are $1,000,000, or 1.5% of sales. It lasts [deleted by Ann]three years[/deleted][inserted by Ann]for ever[/inserted].`;
const sources = new Sources([
  {
    id: "a",
    name: "A",
    text: TEXT,
    locations: [
      { start: 0, label: "page 1" },
      { start: 80, label: "page 2" },
    ],
  },
]);

test.each([
  ["The Buyer's  non-exclusive\nlicence", true],
  ["to be terminated within 130 days. Fees are", true],
  ["exclusive licence", false],
  ["nonexclusive licence", false],
  ["is notable to be", false],
  ["30 days", false],
  ["$1,000", false],
  ["5% of sales", false],
  ["-1.5% of sales", false],
  ["the buyer’s non-exclusive", false],
  [" ", false],
])("%j is found: %s", (quote, found) => {
  expect(new QuotableText(TEXT).find(quote) !== null).toBe(found);
});

test.each([
  ["as the parties have agreed and set out in Article VII", "set out in Article VI"],
  ["The Supplier, whatever it may have been told, is not liable", "it may have been told, is no"],
  ["The Buyer can’t assign", "The Buyer can"],
  ["The Buyer can't assign", "t assign"],
  ["a loan that is interest-free", "that is interest"],
  ["a non-\nexclusive licence", "exclusive licence"],
  ["may be termi-\nnated", "may be termi"],
  ["within 30-60 days", "within 30"],
  ["a margin of -5% applies", "5% applies"],
  ["a fee of 1 000 000 euros", "a fee of 1 000"],
  ["in Article VI[inserted by Ann]I[/inserted]", "in Article VI"],
  ["Neither party shall be liable", "party shall be liable"],
  ["The Supplier shall not be liable", "The Supplier shall"],
  ["The Supplier shall not be liable", "shall … be liable"],
  ["The Supplier shall not be liable", "… be liable"],
  ["The Supplier shall [inserted by Ann]not [/inserted]be liable", "shall be liable"],
  ["Der Lieferant haftet nicht für Schäden", "Der Lieferant haftet [...] für Schäden"],
  ["The Buyer pays. The Supplier delivers.", "The Supplier … pays"],
  [`The Buyer pays. ${"Other terms. ".repeat(60)}Fees rise.`, "The Buyer pays … Fees rise"],
])("%j does not verify %j", (text, quote) => {
  expect(only(text).cite(quote, 0).verified).toBe(false);
});

test.each([
  ["The Buyer’s licence ends", "The Buyer"],
  ["que l'acheteur paie", "acheteur paie"],
  ["a margin of -5% applies", "-5% applies"],
  ["Fees[footnote 1] are due", "Fees are due"],
  ["Wait... then pay", "Wait... then pay"],
])("%j verifies %j", (text, quote) => {
  expect(only(text).cite(quote, 0).verified).toBe(true);
});

test("an ellipsis is one quotation, which says what it left out", () => {
  const source = only(
    "The Buyer shall, at its own cost,\ninsure the goods, and shall not sell them.",
  );
  expect(citeAnswer('"The Buyer shall … insure the goods"', source)).toMatchObject([
    { verified: true, omitted: [", at its own cost,"], passage: { from: 0, to: 50 } },
  ]);
  expect(citeAnswer('"shall . . . sell them"', source)).toMatchObject([
    { verified: false, flaw: "misleading", omitted: ["not"] },
  ]);
  expect(citeAnswer('It must not "sell them".', source)).toMatchObject([{ verified: true }]);
});

const TERMS = only(`1. In no event shall the Supplier be liable for lost data.
2. The Customer may terminate for convenience unless an Order is open.
3. Neither party may assign this Agreement. Example Inc. shall not be liable for loss of profit.
4. The Supplier shall use reasonable efforts to restore service. The Customer must keep backups.
5. The Host shall: (a) patch servers; (b) log access; and the Guest shall pay for power.
6. The Agent shall insure all goods, including but not limited to stock.
No Waiver
A delay is harmless. The Buyer pays the Fees except in May.
The Bank lends euros, and does not advise.`);

test.each([
  ['"… shall the Supplier be liable for lost data"', "misleading", "In no event"],
  ['"the Supplier be liable for lost data"', "misleading", "In no event shall"],
  ['It excludes "lost data".', "found"],
  ['"The Customer may terminate …"', "misleading", "for convenience unless an Order is open"],
  ['"The Customer may terminate for convenience."', "misleading", "unless an Order is open"],
  ['It may "terminate for convenience" unless it has ordered.', "found", "unless an Order is open"],
  ['"The Customer may terminate"', "found", "unless an Order is open"],
  ['It applies without limit, and any "party may assign this Agreement"', "misleading", "Neither"],
  ['Either "may assign this Agreement"', "misleading", "Neither party"],
  ['Neither side **"may assign this Agreement"**', "found", "Neither party"],
  ['Section 3 is not good for us: "be liable for loss of profit"', "misleading", "not"],
  ['It is not "… liable for loss of profit"', "found", "Example Inc. shall not be"],
  ['"efforts to … keep backups"', "misleading", "restore service. The Customer must"],
  ['"reasonable efforts … The Customer must keep backups. …"', "found", "to restore service."],
  ['"The Host shall … log access"', "found", ": (a) patch servers; (b)"],
  ['"log access … pay for power"', "misleading", "; and the Guest shall"],
  ['"… insure all goods …"', "found", "The Agent shall", ", including but not limited to stock"],
  ['"A delay is harmless"', "found"],
  ['"The Buyer pays …"', "misleading", "the Fees except in May"],
  ['"The Bank lends …"', "found", "euros, and does not advise"],
])("%s is %s", (answer, standing, ...omitted) => {
  const [citation] = citeAnswer(answer, TERMS);
  expect([standingOf(citation!), citation!.omitted ?? []]).toEqual([standing, omitted]);
});

test("a defined term gets no mark for the exception that follows it", () => {
  expect(citeAnswer('It defines "Fees".', TERMS)).toEqual([]);
});

test.each([
  ['It says "Fees are $1,000,000." So pay.', ["found"]],
  ["It says “Fees are $2,000,000”.", ["unverified"]],
  ['"licence is … able to be sold"', ["unverified"]],
  ["Clause 2 provides:\n\n> Fees are waived.", ["unverified"]],
  ["> Fees are **$1,000,000**", ["found"]],
  ['"It lasts for ever" now. It was "three years".', ["found", "struck"]],
  ['"It lasts three years"', ["struck"]],
  ['"[deleted by Ann]three years[/deleted]"', ["found"]],
  ['Replace "1.5% of sales" with "1% of sales".', ["found", "unverified"]],
  ['Under New York law, "Fees are waived".', ["unverified"]],
  ['I recommend noting "Fees are waived".', ["unverified"]],
  ['Proposed wording:\n\n> "Fees are waived."', ["unverified"]],
  ['The "Fees" are "vague", says [a link](https://example.test "Title").', ["unverified"]],
  ['`"Fees are waived"`\n```\n"Fees rise"\n```\n```json\n"a b"\n```', ["unverified", "unverified"]],
  ['"Fees fall” and “Fees rise" and "Fees are $1,000,000"', ["unverified", "unverified", "found"]],
  ['" Fees rise " and &quot;Fees are $1,000,000&quot;', ["unverified", "found"]],
  ['"Fees rise.\n\nFees fall." “130 days.\n\n“Fees are”', ["unverified", "found"]],
  ['A 6" pipe and a "stray mark.\n\nIt says "$1,000,000, or".', ["found"]],
  ["The parties' view is that 'Fees are waived', and it's wrong.", ["unverified"]],
  ["Es heißt „Fees are waived“ und 「Fees are $1,000,000」.", ["unverified", "found"]],
])("in %j the quotations are %j", (answer, standings) => {
  expect(citeAnswer(answer, sources).map(standingOf)).toEqual(standings);
});

test("the last of very many quotations is looked up too", () => {
  const answer = `${'"Fees are $1,000,000"\n\n'.repeat(400)}"Fees are waived"`;
  expect(citeAnswer(answer, sources).map(standingOf).slice(399)).toEqual(["found", "unverified"]);
});

test("a repeated quotation opens at the clause that the answer names", () => {
  const text = "4.1 Pay within 30 days.\n8.2 Cure within 30 days.\n9. Leave within 30 days.";
  const source = only(text);
  const lineOf = ([citation]: { passage: { from: number } | null }[]) =>
    text.slice(0, citation!.passage!.from).split("\n").length;
  expect(
    [
      citeAnswer('Section 8.2 says "within 30 days".', source),
      citeAnswer('Unlike section 4.1, it must be done "within 30 days" (clause 9).', source),
      citeAnswer('Under 8.2(b), it is "within 30 days". Section 9 differs.', source),
      citeField("within 30 days", 0, source, "The cure period in § 8 is not long"),
      citeAnswer('"within 30 days"', source),
    ].map(lineOf),
  ).toEqual([2, 3, 2, 2, 1]);
  expect(source.cite("within 30 days", 0).repeats).toBe(2);
});

/** Ways to misquote a passage. Each gives the text back unchanged where it does not apply. */
const ALTERATIONS: Record<string, (text: string) => string> = {
  "a changed figure": (text) => text.replace(/\d+/, (figure) => String(Number(figure) + 1)),
  "an added negation": (text) =>
    /\b(?:shall|will|may|is) /.test(text)
      ? text.replace(/\b(shall|will|may|is) /, "$1 not ")
      : text.replace(/\s|$/, " not "),
  "a dropped negation": (text) => text.replace(/(?<=\w\s+)not\s+(?=\w)/, ""),
  "a negation behind an ellipsis": (text) => text.replace(/(?<=\w\s+)not(?=\s+\w)/, "…"),
  "a last word cut short": (text) => text.replace(/(?<=^[^]{40,}[a-z]{3})[a-rt-z]\W*$/, ""),
  "a first word cut short": (text) => text.replace(/^[A-Za-z](?=[a-z]{2}[^]{40})/, ""),
  "halves in the wrong order": (text) => {
    const words = text.split(/\s+/);
    const half = Math.floor(words.length / 2);
    return half < 6 ? text : `${words.slice(half).join(" ")} … ${words.slice(0, half).join(" ")}`;
  },
};

test(
  "the spans that CUAD's annotators labelled verify, and misquotations of them do not",
  NEEDS_CORPUS,
  async () => {
    const read = (file: string) => readFileSync(path.join(CORPUS_FOLDER!, "documents", file));
    const standings: Record<string, number> = {};
    const altered: Record<string, { tried: number; verified: number }> = {};
    for (const { pdf_file, labels } of JSON.parse(read("labels/cuad-labels.json").toString())) {
      const contract = new Sources([
        { id: "a", name: "A", ...(await extractText(read(pdf_file), "a.pdf")) },
      ]);
      for (const { text } of labels.flatMap(({ spans }: { spans: object[] }) => spans)) {
        const standing = standingOf(contract.cite(text, 0));
        standings[standing] = (standings[standing] ?? 0) + 1;
        for (const [kind, alter] of Object.entries(ALTERATIONS)) {
          if (alter(text) === text) continue;
          const tally = (altered[kind] ??= { tried: 0, verified: 0 });
          tally.tried += 1;
          tally.verified += Number(contract.cite(alter(text), 0).verified);
        }
      }
    }
    // Three labels cut a word short, and one stops just before "provided, that".
    expect(standings).toEqual({ found: 202, misleading: 1, unverified: 3 });
    expect(altered).toEqual({
      "a changed figure": { tried: 103, verified: 0 },
      "an added negation": { tried: 206, verified: 0 },
      "a dropped negation": { tried: 25, verified: 0 },
      "a negation behind an ellipsis": { tried: 25, verified: 0 },
      "a last word cut short": { tried: 113, verified: 0 },
      "a first word cut short": { tried: 134, verified: 0 },
      // In three places a contract repeats itself, and so does have the halves in that order.
      "halves in the wrong order": { tried: 171, verified: 3 },
    });
  },
);

function only(text: string): Sources {
  return new Sources([{ id: "a", name: "A", text, locations: [] }]);
}
