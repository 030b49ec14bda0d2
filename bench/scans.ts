/*
 * Prints the corpus's PDF contracts to pictures, and measures how many of their words text
 * recognition gives back, and what it costs beside the bare engine. Each page is printed in one
 * setting, or with --all in every setting. docs/developers/measurements.md gives the method.
 *
 *   DESKBOOK_CORPUS=<folder> npx tsx bench/scans.ts [--all]
 */
import { spawn } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { scannedPdf } from "@/lib/formats/document-text/scans/testing/scanned-pdf";
import { type Original, originalsIn, print, type Setting, SETTINGS } from "./scans/print";
import type { Report } from "./scans/reader";
import { type Score, score } from "./scans/words";

const TARGET_PERCENT = 98;
const [FEW_PAGES, MANY_PAGES] = [10, 100];
/** Taking every eleventh page in turn gives the first ten pages some of every contract. */
const STRIDE = 11;

interface Sheet {
  original: Original;
  setting: Setting;
}

type Result = Sheet & Report & Score;

const { values: flags } = parseArgs({ options: { all: { type: "boolean" } } });
const corpus = process.env.DESKBOOK_CORPUS;
if (!corpus) throw new Error("Set DESKBOOK_CORPUS to the folder of public contracts.");

const nameOf = ({ dpi, turn }: Setting): string => `${dpi} dpi, turned ${turn}°`;
const rounded = (value: number): number => Number(value.toFixed(2));

async function read(sheets: Sheet[], readerArguments: string[]): Promise<Result[]> {
  const command = ["--import", "tsx", "bench/scans/reader.ts", ...readerArguments];
  const reader = spawn(process.execPath, command, { stdio: ["ignore", "pipe", "inherit"] });
  const results: Result[] = [];
  for await (const line of createInterface(reader.stdout)) {
    const sheet = sheets[results.length] as Sheet;
    const { text, ...report } = JSON.parse(line) as Report;
    const words = score(sheet.original.text, text);
    results.push({ ...sheet, text, ...report, ...words });
    const { name, page } = sheet.original;
    console.error(name, page, nameOf(sheet.setting), JSON.stringify({ ...words, ...report }));
  }
  if (results.length < sheets.length) throw new Error("The reader ended early.");
  return results;
}

/** The bare engine cannot turn a page, so it is given these straight. */
async function readBare(sheets: Sheet[], folder: string): Promise<Result[]> {
  const straight = sheets.map((sheet) => ({ ...sheet, setting: { ...sheet.setting, turn: 0 } }));
  const files: string[] = [];
  for (const { original, setting } of straight) {
    const file = path.join(folder, `${files.length}.jpg`);
    await writeFile(file, await print(original, setting));
    files.push(file);
  }
  return read(straight, ["bare", ...files]);
}

async function readScan(sheets: Sheet[], folder: string): Promise<Result[]> {
  const pages = [];
  for (const { original, setting } of sheets) {
    pages.push({ jpeg: await print(original, setting), dpi: setting.dpi });
  }
  const file = path.join(folder, "scan.pdf");
  await writeFile(file, await scannedPdf(pages));
  return read(sheets, ["deskbook", file, String(sheets.length)]);
}

function accuracy(results: Result[]): Record<string, number> {
  const sum = (key: keyof Score): number => results.reduce((all, one) => all + one[key], 0);
  const percent = (key: keyof Score): number => rounded((100 * sum(key)) / sum("printed"));
  return {
    pages: results.length,
    words: sum("printed"),
    "found, %": percent("found"),
    "in order, %": percent("inOrder"),
    "extra, %": percent("extra"),
    doubtful: results.filter((result) => result.doubtful).length,
  };
}

function cost(results: Result[], bare: Result[]): Record<string, number> {
  const [last, baseline] = [results.at(-1) as Result, bare.at(-1) as Result];
  const pages = results.length;
  return {
    "CPU s a page": rounded(last.cpuSeconds / pages),
    "wall s a page": rounded(last.wallSeconds / pages),
    "CPU ratio": rounded(last.cpuSeconds / pages / (baseline.cpuSeconds / bare.length)),
    "peak MiB": Math.round(last.peakMiB),
    "memory ratio": rounded(last.peakMiB / baseline.peakMiB),
  };
}

const originals = (await originalsIn(path.join(corpus, "documents/pdf")))
  .map((original, index) => ({ original, round: index % STRIDE }))
  .sort((a, b) => a.round - b.round)
  .map(({ original }) => original);
const sheetsFrom = (firstSetting: number): Sheet[] =>
  originals.map((original, index) => {
    return { original, setting: SETTINGS[(firstSetting + index) % SETTINGS.length] as Setting };
  });

const folder = await mkdtemp(path.join(tmpdir(), "deskbook-scans-"));
try {
  const sheets = sheetsFrom(0);
  const few = await readScan(sheets.slice(0, FEW_PAGES), folder);
  const bare = await readBare(sheets.slice(0, FEW_PAGES), folder);
  // The last hundred pages, and any more that the first ten leave over.
  const manyStart = Math.min(FEW_PAGES, sheets.length - MANY_PAGES);
  const many = await readScan(sheets.slice(manyStart), folder);
  const results = [...few.slice(0, manyStart), ...many];
  for (let setting = 1; flags.all && setting < SETTINGS.length; setting++) {
    results.push(...(await readScan(sheetsFrom(setting), folder)));
  }

  const groups: Record<string, Result[]> = { all: results };
  for (const result of results) (groups[nameOf(result.setting)] ??= []).push(result);
  for (const result of results) (groups[result.original.name] ??= []).push(result);
  const rows = Object.entries(groups).map(([name, group]) => [name, accuracy(group)] as const);
  console.table({ ...Object.fromEntries(rows), "bare engine, straight": accuracy(bare) });
  console.table({
    [`bare engine, ${bare.length} pages`]: cost(bare, bare),
    [`Deskbook, ${few.length} pages`]: cost(few, bare),
    [`Deskbook, ${many.length} pages`]: cost(many, bare),
  });
  process.exitCode = rows.every(([, row]) => Number(row["found, %"]) >= TARGET_PERCENT) ? 0 : 1;
} finally {
  await rm(folder, { recursive: true });
}
