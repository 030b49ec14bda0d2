import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { CORPUS_FOLDER, NEEDS_CORPUS } from "@/test/corpus";
import { extractText } from ".";

const read = (file: string) => readFileSync(path.join(CORPUS_FOLDER!, "documents", file));
const loosely = (text: string) => text.replace(/\s/g, "").replace(/["“”'‘’]/g, "'");

describe("public contracts", NEEDS_CORPUS, () => {
  it.each([
    ["csa-with-ai", 140],
    ["data-processing-agreement", 72],
    ["independent-contractor-agreement", 77],
    ["one-way-nda", 11],
  ])("numbers the clauses of %s as LibreOffice does", async (name, count) => {
    // LibreOffice indents every numbered paragraph, and no other.
    const expected = read(`docx-as-text/common-paper-${name}.txt`)
      .toString()
      .split("\n")
      .filter((line) => /^ {4,}\S/.test(line));
    const { text } = await extractText(read(`docx/common-paper-${name}.docx`), name);
    const paragraphs = text
      .replace(/ \[(?:link: \S+|spans \d+ columns)\]/g, "")
      .split(/\n|\| | \|| <br> /)
      .map(loosely);

    expect(expected).toHaveLength(count);
    let from = 0;
    for (const clause of expected) {
      from = paragraphs.indexOf(loosely(clause), from) + 1;
      expect(from, clause).toBeGreaterThan(0);
    }
  });

  it("takes no rule, underlined heading or table border of a PDF for a mark", async () => {
    const names = readdirSync(path.join(CORPUS_FOLDER!, "documents/pdf"));
    expect(names).toHaveLength(5);
    for (const name of names) {
      const { text, scannedPages } = await extractText(read(`pdf/${name}`), name);
      expect(text.match(/\[(?:struck through|underlined|hidden|redacted)\].*/g), name).toBeNull();
      expect(scannedPages, name).toBeUndefined();
    }
  });
});
