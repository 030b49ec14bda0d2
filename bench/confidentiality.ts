/*
 * Measures the confidentiality check: its recall of the party names and dates that CUAD labels in
 * real contracts, and its false alarms on real skills.
 * docs/developers/measurements.md gives the method.
 *
 *   DESKBOOK_CORPUS=<folder> npx tsx bench/confidentiality.ts
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { findConfidential, type FindingKind, type Sources } from "@/lib/core/confidentiality";
import { CORPUS_FOLDER, corpusSkills } from "@/test/corpus";

const TARGET_RECALL = 0.95;
const SKILL_COUNT = 10;
const [LEAD, TAIL] = ["Check whether the draft mentions ", " before you send it."];

// These lists are the benchmark's own, so that the check does not choose what it is marked on.
const ROLE_WORDS = new Set(
  `agent buyer client company consultant contractor customer developer distributor host licensee
  licensor manufacturer owner parties partner party provider purchaser reseller seller supplier vendor
  a an and as collectively each herein hereinafter individually or referred the to together`.split(
    /\s+/,
  ),
);
const DATE_CATEGORIES = ["Agreement Date", "Effective Date", "Expiration Date"];
const CALENDAR_DATE =
  /(?:\b\d\d?(?:st|nd|rd|th)? (?:day )?(?:of )?)?\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.{0,12}?\d{4}|\b\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b/gi;

interface Contract {
  text_file: string;
  labels: { category: string; spans: { text: string }[] }[];
}

type Outcome = "whole" | "partly" | "missed" | "left out";

interface Result {
  label: string;
  outcome: Outcome;
}

/** A label is found whole when findings of the right kind cover every word of it that counts. */
function mark(
  label: string,
  contract: string,
  kinds: FindingKind[],
  counts: (word: string) => boolean,
): Result {
  const words = [...label.matchAll(/[\p{L}\p{N}]+/gu)].filter(([word]) => counts(word));
  if (words.length === 0) return { label, outcome: "left out" };
  const flagged = findConfidential([LEAD + label + TAIL], { messages: [], documents: [contract] })
    .filter(({ kind }) => kinds.includes(kind))
    .flatMap(({ occurrences }) => occurrences);
  const covered = words.filter(({ 0: word, index }) =>
    flagged.some(
      ({ from, to }) => from <= LEAD.length + index && LEAD.length + index + word.length <= to,
    ),
  );
  if (covered.length === words.length) return { label, outcome: "whole" };
  return { label, outcome: covered.length > 0 ? "partly" : "missed" };
}

function labelsOf({ labels }: Contract, categories: string[]): string[] {
  return labels
    .filter(({ category }) => categories.includes(category))
    .flatMap(({ spans }) => spans.map(({ text }) => text.replace(/\s+/g, " ").trim()));
}

function markParties(contract: Contract, text: string): Result[] {
  return [...new Set(labelsOf(contract, ["Parties"]))].map((label) =>
    mark(label, text, ["party", "person"], (word) => !ROLE_WORDS.has(word.toLowerCase())),
  );
}

/** A date's label may be a whole sentence, or a period with no calendar date in it. */
function markDates(contract: Contract, text: string): Result[] {
  const labels = labelsOf(contract, DATE_CATEGORIES);
  const dates = new Set(labels.flatMap((label) => label.match(CALENDAR_DATE) ?? []));
  const dateless = new Set(labels.filter((label) => !label.match(CALENDAR_DATE)));
  return [
    ...[...dates].map((date) => mark(date, text, ["date"], () => true)),
    ...[...dateless].map((label): Result => ({ label, outcome: "left out" })),
  ];
}

function reportRecall(title: string, results: Result[]): number {
  const counted = results.filter(({ outcome }) => outcome !== "left out");
  const whole = counted.filter(({ outcome }) => outcome === "whole").length;
  const recall = whole / counted.length;
  console.log(
    `${title}: ${whole} of ${counted.length} found whole (${(recall * 100).toFixed(1)}%)`,
  );
  return recall;
}

function reportFalseAlarms(
  title: string,
  skills: string[],
  sourcesOf: (skill: string) => Sources,
): void {
  const segmenter = new Intl.Segmenter("en", { granularity: "word" });
  const lines = skills.flatMap((skill) => skill.split("\n"));
  const words = lines
    .flatMap((line) => [...segmenter.segment(line)])
    .filter((segment) => segment.isWordLike).length;
  const findings = skills.flatMap((skill) => findConfidential([skill], sourcesOf(skill)));
  const highlights = findings.flatMap(({ occurrences }) => occurrences).length;
  const rate = (count: number): string =>
    `${count} (${((count * 1000) / words).toFixed(2)} per 1,000)`;
  console.log(
    `${title}, in ${words} words: findings ${rate(findings.length)}, highlights ${rate(highlights)}`,
  );
  for (const { kind, text, occurrences } of findings) {
    console.log(`  ${kind}: ${JSON.stringify(text)} × ${occurrences.length}`);
  }
}

function main(): boolean {
  if (!CORPUS_FOLDER) {
    console.error("Set DESKBOOK_CORPUS to a folder that has skills/ and documents/.");
    return false;
  }
  const folder = path.join(CORPUS_FOLDER, "documents");
  const read = (file: string): string => readFileSync(path.join(folder, file), "utf8");
  const contracts = JSON.parse(read("labels/cuad-labels.json")) as Contract[];
  const textOf = ({ text_file }: Contract): string => read(`txt/${path.basename(text_file)}`);

  const parties = contracts.flatMap((contract) => markParties(contract, textOf(contract)));
  const dates = contracts.flatMap((contract) => markDates(contract, textOf(contract)));
  for (const { label, outcome } of [...parties, ...dates]) console.log(`  ${outcome}: ${label}`);
  reportRecall("Party names", parties);
  reportRecall("Dates", dates);
  const recall = reportRecall("Both", [...parties, ...dates]);

  const corpus = corpusSkills();
  const step = Math.floor(corpus.length / SKILL_COUNT);
  const chosen = corpus.filter((_, index) => index % step === 0).slice(0, SKILL_COUNT);
  console.log(`Skills: ${chosen.map(({ id }) => id).join(", ")}`);
  const skills = chosen.map(({ source }) => source);
  const documents = contracts.map(textOf);
  reportFalseAlarms("Against the contracts", skills, () => ({ messages: [], documents }));
  reportFalseAlarms("With the skill as a message too", skills, (skill) => ({
    messages: [skill],
    documents,
  }));
  return recall >= TARGET_RECALL;
}

process.exitCode = main() ? 0 : 1;
