import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { CORPUS_FOLDER } from "@/test/corpus";
import { extractText } from "../document-text";
import { Sources } from "./cite";
import { QuotableText } from "./find-quote";
import { citeAnswer } from "./quotations";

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
  ['It says "Fees are $1,000,000." So pay.', ["page 2"]],
  ["It says “Fees are $2,000,000”.", [null]],
  ['"licence is … able to be sold"', ["page 1", null]],
  ["Clause 2 provides:\n\n> Fees are waived.", [null]],
  ["> Fees are **$1,000,000**", ["page 2"]],
  [
    '"It lasts for ever" now, and not "three years".',
    ["page 2", "page 2, in or beside a tracked change"],
  ],
  ['Replace "1.5% of sales" with "1% of sales".', ["page 2"]],
  ['Proposed wording:\n\n> "Fees are waived."', []],
  ['You asked about "a fair price", a "vague" term, `"in some code"`.', []],
])("in %j the quotations are at %j", (answer, locations) => {
  expect(
    citeAnswer(answer, sources, "Is it a fair price?").map(({ location }) => location),
  ).toEqual(locations);
});

test.skipIf(!CORPUS_FOLDER)(
  "every span that CUAD's annotators labelled verifies, and none does once altered",
  async () => {
    const read = (file: string) => readFileSync(path.join(CORPUS_FOLDER!, "documents", file));
    const tally = { spans: 0, verified: 0, altered: 0, alteredAndVerified: [] as string[] };
    for (const { pdf_file, labels } of JSON.parse(read("labels/cuad-labels.json").toString())) {
      const contract = new Sources([
        { id: "a", name: "A", ...(await extractText(read(pdf_file), "a.pdf")) },
      ]);
      for (const { text } of labels.flatMap(
        (label: { spans: { text: string }[] }) => label.spans,
      )) {
        const altered = [
          text.replace(/\d+/, (figure: string) => String(Number(figure) + 1)),
          /\b(?:shall|will|may|is) /.test(text)
            ? text.replace(/\b(shall|will|may|is) /, "$1 not ")
            : text.replace(/\s|$/, " not "),
          text.replace(/(?<=\w\s+)not\s+(?=\w)/, ""),
        ].filter((version) => version !== text);
        tally.spans += 1;
        tally.verified += Number(contract.cite(text, 0).verified);
        tally.altered += altered.length;
        tally.alteredAndVerified.push(
          ...altered.filter((version) => contract.cite(version, 0).verified),
        );
      }
    }
    expect(tally).toEqual({ spans: 206, verified: 206, altered: 334, alteredAndVerified: [] });
  },
);
