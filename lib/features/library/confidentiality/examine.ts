import type { Finding, SkillText } from "@/lib/core/confidentiality";
import { database, type Db } from "@/lib/server/database";
import { slowStep } from "@/lib/server/operation/slow-step";
import { sha256 } from "@/lib/server/secrets";
import { checkInBackground } from "@/lib/server/workers/check-in-background";
import { type Opened, textOfAttachment } from "./material";
import { type OwnMaterial, textsOfMaterial } from "./own-material";

/** Some texts that stand or fall together, such as those of one revision. */
export type Group = Pick<Opened, "texts" | "attachments">;

export interface Question {
  material: OwnMaterial;
  /** With nothing left to compare it with, whatever looks like a client's detail counts as one. */
  suspectAll: boolean;
  /** What others are about to read. The first group's texts are the first parts of the check. */
  offered: Group[];
  /** What they can read already. Nothing in it is a finding. */
  known: Group[];
  /** Earlier revisions, which are only sorted into those with findings and those without. */
  earlier: Group[];
  /** Stands in for a chat or a document that has been deleted. */
  traces: string[];
  /** The fingerprints of the findings that were kept before. */
  kept: string[];
}

type Part = SkillText & { group: Group };
type Place = Finding["occurrences"][number];

export interface Examined {
  /** Each has only its occurrences in what is offered. */
  open: Finding[];
  parts: SkillText[];
  /** For each earlier revision, whether it has an open finding. */
  earlierOpen: boolean[];
}

/** The same words, whatever their case and spacing. */
export function fingerprintOf(parts: SkillText[], place: Place): string {
  return sha256(wordsAt(parts, place).toLowerCase().replace(/\s+/g, " "));
}

function wordsAt(parts: SkillText[], { part, from, to }: Place): string {
  return parts[part]?.text.slice(from, to) ?? "";
}

/** A long chat takes seconds to read, so no transaction waits for it. */
export function examine(db: Db, questions: Question[]): Examined[] {
  const key = JSON.stringify(questions, (_name, value: unknown) =>
    isAttachment(value) ? value.sha256 : value,
  );
  return slowStep(db, sha256(key), async () => {
    const answers = [];
    for (const question of questions) answers.push(await answer(question));
    return answers;
  });
}

function isAttachment(value: unknown): value is Group["attachments"][number] {
  return typeof value === "object" && value !== null && "bytes" in value;
}

async function answer(question: Question): Promise<Examined> {
  const { material, offered, known, earlier } = question;
  const parts = await partsOf([...offered, ...known, ...earlier]);
  const sources = await textsOfMaterial(database(), material);
  const standIns = [
    ...question.traces,
    ...(question.suspectAll ? parts.map(({ text }) => text) : []),
  ];
  const findings = await checkInBackground(
    parts.map(({ text }) => text),
    { ...sources, messages: [...sources.messages, ...standIns] },
  );

  const placesIn = (groups: Group[], { occurrences }: Finding): Place[] =>
    occurrences.filter(({ part }) => groups.some((group) => group === parts[part]?.group));
  const settled = new Set([
    ...question.kept,
    ...findings.flatMap((one) => placesIn(known, one)).map((place) => fingerprintOf(parts, place)),
  ]);
  const isOpen = (place: Place): boolean => !settled.has(fingerprintOf(parts, place));

  return {
    parts,
    open: findings
      .map((finding) => narrowed(finding, placesIn(offered, finding), parts))
      .filter(({ occurrences }) => occurrences.some(isOpen)),
    earlierOpen: earlier.map((group) =>
      findings.some((one) => placesIn([group], one).some(isOpen)),
    ),
  };
}

async function partsOf(groups: Group[]): Promise<Part[]> {
  const parts: Part[][] = [];
  for (const group of groups) {
    const texts = [...group.texts];
    for (const file of group.attachments) {
      texts.push({ label: file.path, text: await textOfAttachment(file) });
    }
    parts.push(texts.map((text) => ({ ...text, group })));
  }
  return parts.flat();
}

/** Its fullest form may have been in another revision, which is not the one in question. */
function narrowed(finding: Finding, occurrences: Place[], parts: Part[]): Finding {
  if (finding.kind === "passage") return { ...finding, occurrences };
  const text = occurrences
    .map((place) => wordsAt(parts, place))
    .reduce((longest, words) => (words.length > longest.length ? words : longest), "");
  return { ...finding, text, occurrences };
}
