import { expect, it } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { run } from "@/lib/formats/document-text/testing/build-docx";
import { inList, paragraph, tracked } from "@/lib/formats/document-text/testing/word-xml";
import {
  commented,
  commentParts,
  fromWord,
  inPlaceOf,
  skillWith,
  toWord,
  withParts,
} from "../testing/round-trip";

type Edit = (xml: string) => string;

const CLAUSES = `1. Rent
   - 1.1 Pay it quarterly.
   - 1.2 Interest runs:
     - (a) at base rate; and
     - (b) from the due date.
2. Term
   - 2.1 It is ten years.
3. Use
`;
const TABLE = `| Topic | Ask | Fallback |
|---|---|---|
| Break | Year 3 | Year 5 |
| Cap   | $1,000 | Twice the rent |
| Signs | Any | With consent |
`;

/** Changes the paragraph or row that has these words. */
function at(tag: "p" | "tr", words: string, change: Edit): Edit {
  return (xml) => {
    const inside = xml.indexOf(words);
    if (inside < 0) throw new Error(`The document does not have “${words}”.`);
    const end = `</w:${tag}>`;
    const [from, to] = [xml.lastIndexOf(`<w:${tag}>`, inside), xml.indexOf(end, inside)];
    return xml.slice(0, from) + change(xml.slice(from, to) + end) + xml.slice(to + end.length);
  };
}

/** With its runs, its paragraph marks and any row recorded as this kind of change. */
function marked(change: string, xml: string): string {
  const withRuns = xml
    .replace(/<w:r>.*?<\/w:r>/g, (one) => tracked(change, one))
    .replaceAll("</w:pPr>", `<w:rPr>${tracked(change)}</w:rPr>$&`)
    .replace(/<w:tr>(?:<w:trPr\/>)?/, `<w:tr><w:trPr>${tracked(change)}</w:trPr>`);
  return change === "del" ? withRuns.replace(/(<\/?w:)t\b/g, "$1delText") : withRuns;
}

const swap = (old: string, now: string) => tracked("del", run(old)) + tracked("ins", run(now));
const clause = (text: string, depth: number) => paragraph(text, inList(2, depth));

/** What Word does to any file that it saves, here in German. */
const SAVED: Record<string, Edit> = {
  "word/styles.xml": (xml) =>
    xml.replace(/"Heading(\d)"/g, '"berschrift$1"').replace(/"Heading (\d)"/g, '"heading $1"'),
  "word/numbering.xml": (xml) => xml.replace(/w:numId="(\d+)"/g, 'w:numId="1$1"'),
  "word/document.xml": (xml) =>
    xml
      .replace(/"Heading(\d)"/g, '"berschrift$1"')
      .replace(/<w:numId w:val="(\d+)"/g, '<w:numId w:val="1$1"')
      .replace(
        /<w:r><w:t xml:space="preserve">(\w\w)/g,
        '<w:proofErr w:type="spellStart"/><w:r w:rsidR="00A1"><w:rPr><w:lang w:val="de-DE"/></w:rPr><w:lastRenderedPageBreak/><w:t>$1</w:t></w:r><w:bookmarkStart w:id="0" w:name="_GoBack"/><w:bookmarkEnd w:id="0"/><w:r><w:t xml:space="preserve">',
      ),
};

async function markedUp(body: string, edits: Edit[], parts = {}, base = skillWith(body)) {
  const change: Edit = (xml) => edits.reduce((now, edit) => edit(now), xml);
  const edited = await withParts(await toWord(base), { "word/document.xml": change, ...parts });
  const { skill, comments } = await fromWord(base, await withParts(edited, SAVED));
  return { body: parseSkill(skill.source).body, comments };
}

it("finds no change in what Word does when it saves", async () => {
  const body = `# Lease\n\n${CLAUSES}\n${TABLE}`;
  expect(await markedUp(body, [])).toEqual({ body, comments: [] });
});

it("carries a partner's markup of clauses and a table", async () => {
  const bold = '<w:b/><w:rPrChange w:id="1" w:author="Ann"><w:rPr/></w:rPrChange>';
  const newRow = (row: string) =>
    row.replace("Break", "Deposit").replace("Year 3", "None").replace("Year 5", "{{top_sum}}");
  const { body, comments } = await markedUp(
    `${CLAUSES}\n${TABLE}`,
    [
      at("p", "Pay it", (old) => marked("del", old)),
      at("p", "at base rate", (old) => old + marked("ins", clause("on any sum;", 2))),
      inPlaceOf("ten", run("ten", bold)),
      at("tr", "Break", (old) => old + marked("ins", newRow(old))),
      inPlaceOf("Year 5", run("Year ") + swap("5", "4")),
      inPlaceOf("$1,000", commented(0, swap("$1,000", "$2,500"))),
      inPlaceOf("With consent", commented(1, run("With consent"))),
      at("tr", "Signs", (old) => marked("del", old)),
    ],
    commentParts([
      ["Ann", "Too low."],
      ["Ann", "We never argue this."],
    ]),
  );
  expect(body).toBe(`1. Rent
   - 1.1 Interest runs:
     - (a) at base rate; and
     - (b) on any sum;
     - (c) from the due date.
2. Term
   - 2.1 It is **ten** years.
3. Use

| Topic | Ask | Fallback |
|---|---|---|
| Break | Year 3 | Year 4 |
| Deposit | None | {{top_sum}} |
| Cap   | $2,500 | Twice the rent |
`);
  expect(comments.map(({ passage }) => passage?.quote)).toEqual(["$2,500", "With consent"]);
});

it("follows a tracked move, a split and a join", async () => {
  const mark = (change: string) => `<w:rPr>${tracked(change)}</w:rPr>`;
  const { body } = await markedUp("_One_ goes last.\n\nTwo. Three.\n\nFour and\n\nfive.\n", [
    (xml) => {
      let moved = "";
      const without = at("p", "goes last", (old) => marked("moveFrom", (moved = old)))(xml);
      return at("p", "five.", (old) => old + marked("moveTo", moved))(without);
    },
    at("p", "Two.", () => paragraph("Two.", mark("ins")) + paragraph(" Three.")),
    at("p", "Four", () => paragraph("Four and ", mark("del"))),
  ]);
  expect(body).toBe("Two.\n\nThree.\n\nFour and five.\n\n_One_ goes last.\n");
});

it.each([
  ["a proviso", paragraph("Unless waived."), "       Unless waived."],
  [
    "a table",
    `<w:tbl><w:tr><w:tc>${paragraph("A")}</w:tc><w:tc>${paragraph("B")}</w:tc></w:tr></w:tbl>`,
    "       | A | B |\n       | --- | --- |",
  ],
])("keeps the depth of the sub-clauses that follow %s", async (_, xml, written) => {
  const { body } = await markedUp(CLAUSES, [at("p", "at base rate", (old) => old + xml)]);
  expect(body).toBe(CLAUSES.replace("; and\n", `; and\n\n${written}\n`));
});

it("carries a change of sign that AutoCorrect cannot have made", async () => {
  const { body } = await markedUp("Years 1-3 – it's so‑so.\n", [
    inPlaceOf("‑", "<w:r><w:noBreakHyphen/></w:r>"),
    (xml) => xml.replace("–", "—").replace("it&apos;s", "it’s"),
    inPlaceOf("1-3", run("1") + swap("-", "–") + run("3")),
  ]);
  expect(body).toBe("Years 1–3 — it's so‑so.\n");
});

it("keeps a thread together, and resolved", async () => {
  const parts = commentParts([
    ["Ann", "Why?"],
    ["Bo", "Custom."],
  ]);
  let paragraphId = 0;
  const link = '<Relationship Id="ex" Type="urn:word/commentsExtended" Target="threads.xml"/>';
  const { comments } = await markedUp(
    "Allow ten days.\n",
    [inPlaceOf("ten", commented(0, commented(1, run("ten"))))],
    {
      "word/comments.xml": () =>
        parts["word/comments.xml"]!("").replace(
          /<w:p><w:pPr><\/w:pPr>/g,
          () => `<w:p w:paraId="${++paragraphId}"><w:r><w:annotationRef/></w:r>`,
        ),
      "word/threads.xml": () =>
        '<w:commentsEx xmlns:w="urn:word"><w:commentEx w:paraId="1" w:done="1"/><w:commentEx w:paraId="2" w:paraIdParent="1"/></w:commentsEx>',
      "word/_rels/document.xml.rels": (xml: string) =>
        parts["word/_rels/document.xml.rels"]!(xml).replace("</Relationships>", `${link}$&`),
    },
  );
  expect(comments).toMatchObject([
    { body: "Why?", resolved: true, replies: [{ author: "Bo", body: "Custom." }] },
  ]);
});

it("says that an input was deleted", async () => {
  const { source } = skillWith("Text.\n");
  const inputs = "inputs:\n  required:\n    - name: client\n---\n\n";
  const base = { source: source.replace("---\n\n", inputs), files: [] };
  const { comments } = await markedUp("", [at("p", "client (", () => "")], {}, base);
  expect(comments.map(({ body }) => body)).toEqual([
    "This was deleted, but it can be removed only in Deskbook: client (required)",
  ]);
});
