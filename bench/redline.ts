/*
 * Measures how a redline's cost grows with the length of one change, and with the length of the
 * document. docs/developers/measurements.md gives the method.
 *
 *   npx tsx bench/redline.ts
 */
import type { ProposedChange } from "@/lib/core/output-formats/changes";
import { extractText } from "@/lib/formats/document-text";
import { docxFromXml, run } from "@/lib/formats/document-text/testing/build-docx";
import { paragraph } from "@/lib/formats/document-text/testing/word-xml";
import { REDLINE_JOBS } from "@/lib/formats/redline/jobs";

/** The most that a word or a page may cost, as a multiple of what it cost at the size before. */
const TARGET_GROWTH = 1.5;
const RUNS = 3;
const WORDS = [200, 500, 1000, 2000, 20_000];
const PAGES = [30, 100, 300];
const [PARAGRAPHS_A_PAGE, WORDS_A_PARAGRAPH] = [5, 100];
const VOCABULARY = 3000;
const LOOK =
  '<w:rFonts w:ascii="Georgia" w:hAnsi="Georgia"/><w:sz w:val="22"/><w:lang w:val="en-GB"/>';

interface Case {
  paragraphs: string[];
  changes: ProposedChange[];
}

let seed = 1;

/** Made-up words, of which a few are very common, as in any prose. */
function prose(length: number): string {
  return Array.from({ length }, () => {
    seed = (seed * 48_271) % 2_147_483_647;
    const rank = Math.floor(VOCABULARY ** (seed / 2_147_483_647));
    return String(rank).replace(/\d/g, (digit) => `${"bdfglmnprs"[Number(digit)]}a`);
  }).join(" ");
}

function paragraphsOf(words: number): string[] {
  return Array.from({ length: words / WORDS_A_PARAGRAPH }, () => `${prose(WORDS_A_PARAGRAPH)}.`);
}

function change(find: string, replace: string): ProposedChange {
  return { find, replace, severity: "Minor", reason: "A reason." };
}

function otherProse(words: number): Case {
  const passage = prose(words);
  return { paragraphs: [passage], changes: [change(passage, prose(words))] };
}

function everyTenthWord(words: number): Case {
  const paragraphs = paragraphsOf(words);
  const passage = paragraphs.join("\n");
  let count = 0;
  const edited = passage.replace(/\w+/g, (word) => ((count += 1) % 10 === 0 ? "zebra" : word));
  return { paragraphs, changes: [change(passage, edited)] };
}

function changeOnEachPage(pages: number): Case {
  const paragraphs = paragraphsOf(pages * PARAGRAPHS_A_PAGE * WORDS_A_PARAGRAPH);
  const changes = paragraphs
    .filter((_, index) => index % PARAGRAPHS_A_PAGE === 0)
    .map((text) => text.split(" ").slice(20, 32).join(" "))
    .map((find) => change(find, find.replace(/ \w+/, " zebra")));
  return { paragraphs, changes };
}

/** Milliseconds of CPU to place the changes, as an answer does, and then to build the file. */
async function costOf({ paragraphs, changes }: Case): Promise<number> {
  // Word cuts its text into many runs, each with its own formatting.
  const inRuns = (text: string): string =>
    (text.match(/(?:\S+ ?){1,5}/g) ?? []).map((words) => run(words, LOOK)).join("");
  const word = await docxFromXml(paragraphs.map((text) => paragraph(inRuns(text))).join(""));
  const { text, locations } = await extractText(word, "a.docx");

  const costs: number[] = [];
  for (let round = 0; round < RUNS; round += 1) {
    const start = process.cpuUsage();
    const { fault } = await REDLINE_JOBS.place({ text, locations, word, changes });
    const built = await REDLINE_JOBS.build({ word, changes, copy: { for: "other_side" } });
    const { user, system } = process.cpuUsage(start);
    if (fault || "problem" in built) throw new Error("A change was not placed.");
    costs.push((user + system) / 1000);
  }
  return Math.min(...costs);
}

const SERIES = [
  { name: "one change to other prose", unit: "words", sizes: WORDS, make: otherProse },
  { name: "one change to every tenth word", unit: "words", sizes: WORDS, make: everyTenthWord },
  { name: "a change on each page", unit: "pages", sizes: PAGES, make: changeOnEachPage },
];

// Otherwise the smallest size would pay for compiling the code, and flatter the rest.
for (const warmUp of [otherProse(2000), everyTenthWord(2000), changeOnEachPage(10)])
  await costOf(warmUp);

for (const { name, unit, sizes, make } of SERIES) {
  console.log(`\n${name}`);
  let previous: number | undefined;
  for (const size of sizes) {
    const cost = await costOf(make(size));
    const growth = previous === undefined ? undefined : cost / size / previous;
    const verdict = growth === undefined ? "" : `, growth ${growth.toFixed(2)}`;
    console.log(`  ${size} ${unit}: ${cost.toFixed(0)} ms${verdict}`);
    if (growth !== undefined && growth > TARGET_GROWTH) process.exitCode = 1;
    previous = cost / size;
  }
}
