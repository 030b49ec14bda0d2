/*
 * Measures how many of a Word contract's words are read from it once LibreOffice has saved it in
 * another format. docs/developers/measurements.md gives the method.
 *
 *   DESKBOOK_CORPUS=<folder> npx tsx bench/formats.ts
 */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { diffArrays } from "diff";
import { extractText, UnreadableDocument } from "@/lib/formats/document-text";
import { savedByLibreOffice } from "@/test/support/libreoffice";

const TARGET_SHARE = 0.99;
const FORMATS = ["doc", "rtf", "odt", "html"];

const corpus = process.env.DESKBOOK_CORPUS;
if (!corpus) throw new Error("Set DESKBOOK_CORPUS to the folder of public contracts.");
const folder = path.join(corpus, "documents/docx");
const names = readdirSync(folder);
const originals = names.map((name) => readFileSync(path.join(folder, name)));

/** Clause numbers and marks count as words. The signs that draw a table do not. */
async function wordsOf(bytes: Buffer | undefined, name: string): Promise<string[]> {
  const { text } = await extractText(bytes ?? Buffer.alloc(0), name);
  return text.split(/\s+/).filter((word) => !["", "|", "<br>"].includes(word));
}

/** The words that both have in the same order, out of the longer, so that added words count too. */
function shareOf(expected: string[], read: string[]): number {
  const kept = diffArrays(expected, read).filter(({ added, removed }) => !added && !removed);
  return kept.reduce((sum, { count }) => sum + count, 0) / Math.max(expected.length, read.length);
}

const table: Record<string, Record<string, string>> = {};
for (const format of FORMATS) {
  const saved = savedByLibreOffice(originals, format);
  for (const [at, name] of names.entries()) {
    const row = (table[name] ??= {});
    const expected = await wordsOf(originals[at], name);
    row.words = String(expected.length);
    try {
      const share = shareOf(expected, await wordsOf(saved[at], `contract.${format}`));
      row[format] = `${(share * 100).toFixed(1)}%${share < TARGET_SHARE ? ", missed" : ""}`;
    } catch (error) {
      if (!(error instanceof UnreadableDocument)) throw error;
      row[format] = `refused (${error.code})`;
    }
  }
}
console.table(table);
