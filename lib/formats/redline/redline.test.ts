import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { Document, Packer, Paragraph } from "docx";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { extractText } from "@/lib/formats/document-text";
import { buildDocx, docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import { paragraph, tracked } from "@/lib/formats/document-text/testing/word-xml";
import { CORPUS_FOLDER } from "@/test/corpus";
import { needs } from "@/test/support/needs";
import { unzip, zipOf } from "@/test/support/zip";
import { readBody } from "./body-text";
import { placeChanges } from "./place-changes";
import { placeInDocx, redlineDocx } from "./redline-docx";
import { WordPackage } from "./word-package";

const US = "Example Attorney";
const OUR_COPY = { for: "us", author: US } as const;
const change = (find: string, replace: string) => ({
  find,
  replace,
  severity: "Material" as const,
  reason: "A <reason>.",
});
const plainText = (text: string) => ({ text, fields: [], controls: [], notes: [] });
const xmlOf = async (file: Uint8Array) => (await WordPackage.open(file)).main.root.toString();
const accepted = async (file: Uint8Array) =>
  readBody((await WordPackage.open(file)).main.root).text;

const fieldMark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
/** A link that is deleted is first written as a field, which is the same thing. */
const SPELT_OUT_LINK = new RegExp(
  `${fieldMark("begin")}<w:r><w:instrText[^>]*> HYPERLINK [^<]*</w:instrText></w:r>${fieldMark("separate")}(.*?)${fieldMark("end")}`,
  "g",
);

/** Each character with its formatting and others' tracking, by text substitution and none of our code. */
async function rejected(file: Uint8Array): Promise<string> {
  const ours = (name: string) => `<w:${name} w:id="\\d+" w:author="${US}"[^>/]*`;
  return (await xmlOf(file))
    .replace(/<w:hyperlink [^>]*>|<\/w:hyperlink>/g, "")
    .replace(new RegExp(`${ours("ins")}>.*?</w:ins>|${ours("del")}/>`, "g"), "")
    .replace(new RegExp(`${ours("del")}>(.*?)</w:del>`, "g"), (_, runs: string) =>
      runs.replaceAll("w:delText", "w:t").replaceAll("w:delInstrText", "w:instrText"),
    )
    .replace(SPELT_OUT_LINK, "$1")
    .replace(
      new RegExp(
        `<w:p><w:pPr>(?:(?!</w:pPr>).)*${ours("ins")}/>.*?</w:pPr>(.*?)</w:p>(<w:p[ >](?:[^>]*>)??(?:<w:pPr>.*?</w:pPr>)?(?=<w:[^p]|</w:p>))`,
        "g",
      ),
      "$2$1",
    )
    .replace(
      /<w:commentRange\w+ [^>]*>|<w:r><w:commentReference [^>]*><\/w:r>| w:id="\d+"| xml:space="preserve"/g,
      "",
    )
    .replace(/<w:rPr\/>|<w:pPr><w:rPr><\/w:rPr><\/w:pPr>|<w:rPr><\/w:rPr>|<w:pPr\/>/g, "")
    .replace(
      /<w:r(?: [^>]*)?>(<w:rPr>.*?<\/w:rPr>)?(.*?)<\/w:r>/g,
      (_, look = "", content: string) =>
        (content.replace(/<\/?w:t>/g, "").match(/<[^>]*>|&\w+;|[^]/g) ?? [])
          .map((piece) => look + piece)
          .join(""),
    )
    .replace(/(<w:ins [^>]*[^/]>)(.*?)<\/w:ins>/g, (_, tag: string, content: string) =>
      content.replace(/<[^>]*>|[^]/g, (piece) => tag + piece),
    );
}

test("any change to any words can be accepted or rejected exactly", async () => {
  const words = Array.from({ length: 18 }, (_, index) => `w${"abcdefghijklmnopqr"[index]}`);
  const part = (from: number, to: number) => `${words.slice(from, to).join(" ")} `;
  const file = await docxFromXml(
    paragraph(
      run(part(0, 3)) +
        run(part(3, 5), "<w:b/>") +
        tracked("ins", run(part(5, 9))) +
        run(words[9]!),
    ) +
      paragraph(
        `<w:hyperlink w:anchor="a">${run(part(10, 13))}</w:hyperlink>${run(part(13, 17) + words[17])}`,
        '<w:jc w:val="both"/>',
      ),
  );
  const [original, untouched] = [await accepted(file), await rejected(file)];
  const replacement = fc.array(fc.constantFrom(...words, "new", "&", "new\nclause"), {
    minLength: 1,
    maxLength: 5,
  });
  await fc.assert(
    fc.asyncProperty(fc.nat(17), fc.nat(4), replacement, async (from, more, given) => {
      const [find, replace] = [words.slice(from, from + more + 1).join(" "), given.join(" ")];
      const marked = await redlineDocx(file, [change(find, replace)], OUR_COPY);
      const spaced = (text: string) => text.replace(/\s/g, " ");
      expect(spaced(await accepted(marked))).toBe(
        spaced(original).replace(find, () => spaced(replace)),
      );
      if (replace.split("\n").length <= 2) expect(await rejected(marked)).toBe(untouched);
    }),
    { seed: 11, numRuns: 150 },
  );
});

test("only the words that differ are marked, and each change has its comment", async () => {
  const file = await buildDocx([
    "The Buyer’s fee is due in 30 days.",
    "Delete this clause.",
    "Last.",
  ]);
  const changes = [
    change("1.1 The Buyer's fee is due in 30 days", "1.1 The Buyer's fee is due in 45 days"),
    change("Delete this clause.", ""),
  ];
  const marked = await redlineDocx(file, changes, OUR_COPY);
  expect(await accepted(marked)).toBe("The Buyer’s fee is due in 45 days.\nLast.\u2029");
  const { text } = await extractText(marked, "a.docx");
  expect(text).toContain(`in [deleted by ${US}]30[/deleted][inserted by ${US}]45[/inserted]`);
  expect(text.match(/Material: A <reason>\./g)).toHaveLength(2);
});

test("a long change is marked word by word, and other prose is struck out whole", () => {
  const prose = (stem: string) =>
    Array.from({ length: 700 }, (_, index) => `the ${stem}${"abcdefg"[index % 7]} ${stem}`).join(
      " ",
    );
  const text = `Start ${prose("rent")} end.`;
  const editsFor = (replace: string) => {
    const [placement] = placeChanges(plainText(text), [change(text, replace)]);
    return "edits" in placement! ? placement.edits : [];
  };
  expect(editsFor(text.replace("Start", "Begin").replace("end.", "close."))).toMatchObject([
    { insert: "Begin" },
    { insert: "close" },
  ]);
  expect(editsFor(`Start ${prose("fee")} end.`)).toEqual([
    { from: 10, to: text.length - 5, insert: prose("fee").slice(4) },
  ]);
});

test("lines that a model joined stay apart, and a new clause follows the one before it", () => {
  const body = plainText("Pay now.\nTerm\nOne year.");
  expect(placeChanges(body, [change("now. Term One", "now. Term Two")])).toMatchObject([
    { edits: [{ from: 14, to: 17, insert: "Two" }] },
  ]);
  expect(placeChanges(body, [change("now.\nTerm", "now.\nNo set-off\nTerm")])).toMatchObject([
    { edits: [{ from: 8, to: 8, insert: "\nNo set-off" }] },
  ]);
});

const CLAUSES = ["One. Two. Three.", "Pay -5% yearly.", "No refunds.", "Law."];

test.each([
  [{ "Pay -5% yearly.": "", "No refunds.": "" }, "One. Two. Three.|Law."],
  [{ "Pay -5% yearly.": "", No: "Full" }, "One. Two. Three.|Full refunds.|Law."],
  [{ "Two.": "", "One.": "" }, "Three.|Pay -5% yearly.|No refunds.|Law."],
  [{ "Two.": "", "Three.": "" }, "One.|Pay -5% yearly.|No refunds.|Law."],
  [{ "One. Two.": "", "Three.": "", "Law.": "", "No refunds.": "" }, "Pay -5% yearly."],
  [{ "-5% yearly": "" }, "One. Two. Three.|Pay.|No refunds.|Law."],
  [{ "-5% yearly": "5% yearly" }, "One. Two. Three.|Pay 5% yearly.|No refunds.|Law."],
  [{ "-5%": "-3%" }, "One. Two. Three.|Pay -3% yearly.|No refunds.|Law."],
  [
    { "3. No refunds.\n4. Law.": "3. No refunds.\n4. New.\nTerm. A year.\n5. Law." },
    "One. Two. Three.|Pay -5% yearly.|No refunds.|New.|Term. A year.|Law.",
  ],
])("%j leaves %j before a table", async (wordings, expected) => {
  const table = `<w:tbl><w:tr><w:tc>${paragraph("Signed")}</w:tc></w:tr></w:tbl>`;
  const file = await docxFromXml(CLAUSES.map((clause) => paragraph(clause)).join("") + table);
  const changes = Object.entries(wordings).map(([find, replace]) => change(find, replace));
  const text = await accepted(await redlineDocx(file, changes, OUR_COPY));
  expect(text.replaceAll("\n", "|")).toBe(`${expected}\u2029Signed\u2029`);
});

test("a heading does not take the form of the last clause, deleted after it", async () => {
  const file = await docxFromXml(paragraph("Law", '<w:jc w:val="center"/>') + paragraph("None."));
  const marked = await redlineDocx(file, [change("None.", "")], OUR_COPY);
  expect(await accepted(marked)).toBe("Law\n\u2029");
});

test.each([
  "Fees. The Buyer pays the Price.\nNew clause",
  "New clause\nFees. The Buyer pays the Price.",
])("the new paragraph in %j is not bold like its neighbour", async (replace) => {
  const runs = run("Fees.", "<w:b/>") + run(" The Buyer pays the ") + run("Price.", "<w:b/>");
  const changes = [change("Fees. The Buyer pays the Price.", replace)];
  const marked = await redlineDocx(await docxFromXml(paragraph(runs)), changes, OUR_COPY);
  expect(await xmlOf(marked)).toMatch(/<w:r>(?:<w:rPr\/>)?<w:t[^>]*>New clause/);
});

test("a change that is in doubt is listed, with the reason", () => {
  const changes = [
    change("fee", "price"),
    change("tax", "duty"),
    change("a fee", "no fee"),
    change("Pay a", "Pay one"),
    change("late\nCell", "x"),
  ];
  expect(
    placeChanges(plainText("Pay a fee, and the fee if late\u2029Cell"), changes),
  ).toMatchObject([
    { problem: expect.stringContaining("more than once") },
    { problem: expect.stringContaining("not found") },
    { edits: [{ from: 4, to: 5, insert: "no" }] },
    { problem: expect.stringContaining("overlaps") },
    { problem: expect.stringContaining("table") },
  ]);
});

const hasLibreOffice = !spawnSync("soffice", ["--version"]).error;

test(
  "every public Word file takes tracked changes, which LibreOffice shows as such",
  needs("LibreOffice, and a corpus in DESKBOOK_CORPUS", hasLibreOffice && CORPUS_FOLDER),
  async () => {
    const source = path.join(CORPUS_FOLDER!, "documents/docx");
    const folder =
      process.env.DESKBOOK_SCREENSHOTS ?? mkdtempSync(path.join(tmpdir(), "deskbook-redline-"));
    if (process.env.DESKBOOK_SCREENSHOTS) mkdirSync(folder, { recursive: true });
    else onTestFinished(() => rmSync(folder, { recursive: true }));
    const made = new Map<string, number>();

    for (const name of readdirSync(source)) {
      const file = readFileSync(path.join(source, name));
      const original = await accepted(file);
      const phrases = original.match(/(?<= )(?:[a-z]+ ){3}[a-z]+(?= )/g)!;
      const edits = [
        (find: string) => find.replace(/ \w+/, " zebra"),
        (find: string) => `${find} and zebra`,
        (find: string) => find.replace(/ \w+/, ""),
      ];
      const proposed = phrases
        .filter((_, index) => index % Math.ceil(phrases.length / 30) === 0)
        .map((find, index) => change(find, edits[index % 3]!(find)));
      const placements = await placeInDocx(file, proposed);
      const placed = proposed.filter((_, index) => "edits" in placements[index]!);
      expect(placed.length, name).toBeGreaterThan(2);

      const marked = await redlineDocx(file, placed, OUR_COPY);
      expect(await accepted(marked), name).toBe(
        placed.reduce(
          (text, { find, replace }) => text.replace(` ${find} `, ` ${replace} `),
          original,
        ),
      );
      expect((await rejected(marked)) === (await rejected(file)), name).toBe(true);
      writeFileSync(path.join(folder, name), marked);
      made.set(name, placed.length);
    }

    const profile = `-env:UserInstallation=file://${folder}/profile`;
    execFileSync("soffice", [profile, "--headless", "--convert-to", "fodt", ...made.keys()], {
      cwd: folder,
    });
    for (const [name, count] of made) {
      const opened = readFileSync(path.join(folder, name.replace(/docx$/, "fodt")), "utf8");
      const by = (element: string) =>
        opened.match(
          new RegExp(`<${element}[^>]*>\\s*(?:<office:change-info>\\s*)?<dc:creator>${US}`, "g"),
        )?.length;
      expect(by("office:annotation"), name).toBe(count);
      expect(by("text:(?:insertion|deletion)"), name).toBeGreaterThanOrEqual(count);
    }
  },
);

test("the copy for the other side has the changes, and nothing of ours", async () => {
  const label = "MSIP_Label_0000_Enabled";
  const properties = {
    creator: "Marker",
    lastModifiedBy: "Marker",
    keywords: "Marker",
    description: "Marker",
  };
  const parts = await unzip(
    await Packer.toBuffer(
      new Document({
        ...properties,
        title: "Supply Terms",
        customProperties: [
          { name: "Matter", value: "Marker" },
          { name: label, value: "true" },
          { name: "MSIP_Label_0000_Owner", value: "Marker" },
        ],
        sections: [{ children: [new Paragraph("Supply Terms"), new Paragraph("Pay in 30 days.")] }],
      }),
    ),
  );
  const relationships = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const file = await zipOf({
    ...parts,
    "word/settings.xml": String(parts["word/settings.xml"]).replace(
      "</w:settings>",
      '<w:attachedTemplate r:id="t"/>$&',
    ),
    "word/_rels/settings.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="t" Type="${relationships}/attachedTemplate" Target="file:///C:/Marker.dotx" TargetMode="External"/></Relationships>`,
  });

  const theirs = await redlineDocx(file, [change("30", "45")], { for: "other_side" });
  const sent = await unzip(theirs);
  expect(Object.keys(sent)).toEqual(Object.keys(await unzip(file)));
  expect(Object.values(sent).join()).not.toMatch(
    /Marker|Material|reason|Deskbook|attachedTemplate/,
  );
  expect(String(sent["docProps/core.xml"])).toContain("Supply Terms");
  expect(String(sent["docProps/custom.xml"])).toContain(label);

  const again = await redlineDocx(theirs, [change("Pay", "Remit")], { for: "other_side" });
  expect((await extractText(again, "a.docx")).text).toMatch(
    /\[inserted by Author 2\]Remit.*\[inserted by Author\]45/,
  );
});
