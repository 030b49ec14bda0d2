import type { Effort } from "@/lib/core/merge/effort";
import { redline, type RedlineRun } from "@/lib/core/merge/redline";
import { type Look, NO_WORDS, type Words } from "./words";

const LONGEST_EXCERPT = 40;

const LOOKS = {
  bold: "bold",
  italic: "italic",
  struck: "struck out",
  code: "code",
  input: "an input",
  footnote: "a footnote’s number",
  picture: "a picture",
} as const;

export interface DrawnRun {
  /** Restyled words are the same words, in another look. */
  kind: RedlineRun["kind"] | "restyled";
  text: string;
  look: Look;
}

export interface ComparedWords {
  runs: DrawnRun[];
  /** What changed that striking and underlining cannot show, in plain words. */
  notes: string[];
  /** Between words that look the same as before, the markdown is written differently. */
  respelt: boolean;
}

export function compareWords(before = NO_WORDS, after = NO_WORDS, effort: Effort): ComparedWords {
  const compared: ComparedWords = { runs: [], notes: [], respelt: false };
  let [old, current] = [0, 0];

  function addKept(length: number): void {
    const [was, look] = [before.looks[old] ?? {}, after.looks[current] ?? {}];
    const text = after.text.slice(current, current + length);
    const changes = changesOfLook(was, look);
    compared.runs.push({ kind: changes.length > 0 ? "restyled" : "same", text, look });
    for (const change of changes) compared.notes.push(`${excerpt(text)} ${change}.`);
  }

  /** Marks beside a change belong to it. Any others must be just as they were. */
  function checkSpelling(oldFrom: number, from: number): void {
    const edges = {
      opens: oldFrom === 0 && from === 0,
      closes: old === before.text.length && current === after.text.length,
    };
    compared.respelt ||=
      current > from &&
      spelling(before, oldFrom, old, edges) !== spelling(after, from, current, edges);
  }

  for (const { kind, text } of runsBetween(before.text, after.text, effort)) {
    let keptSince: [number, number] = [old, current];
    for (let left = text.length; left > 0;) {
      const length = Math.min(
        kind === "added" ? left : lengthOfLook(before, old, left),
        kind === "removed" ? left : lengthOfLook(after, current, left),
      );
      if (kind === "same") addKept(length);
      else
        compared.runs.push(
          kind === "added" ? runOf(kind, after, current, length) : runOf(kind, before, old, length),
        );
      const isRestyled = compared.runs.at(-1)?.kind === "restyled";
      if (isRestyled) checkSpelling(...keptSince);
      if (kind !== "added") old += length;
      if (kind !== "removed") current += length;
      if (isRestyled) keptSince = [old, current];
      left -= length;
    }
    if (kind === "same") checkSpelling(...keptSince);
  }
  return { ...compared, notes: [...compared.notes, ...newAddresses(compared.runs, before)] };
}

export function isMarked({ runs, notes }: ComparedWords): boolean {
  return notes.length > 0 || runs.some(({ kind }) => kind !== "same");
}

function runsBetween(before: string, after: string, effort: Effort): RedlineRun[] {
  if (before === after) return [{ kind: "same", text: after }];
  if (before === "") return [{ kind: "added", text: after }];
  return after === "" ? [{ kind: "removed", text: before }] : redline(before, after, effort);
}

function runOf(kind: DrawnRun["kind"], words: Words, from: number, length: number): DrawnRun {
  return { kind, text: words.text.slice(from, from + length), look: words.looks[from] ?? {} };
}

function lengthOfLook({ looks }: Words, from: number, most: number): number {
  let length = 1;
  while (length < most && looks[from + length] === looks[from]) length += 1;
  return length;
}

function spelling(
  { source, offsets }: Words,
  from: number,
  to: number,
  edges: { opens: boolean; closes: boolean },
): string {
  const end = edges.closes ? source.length : (offsets[to - 1] ?? 0) + 1;
  return source.slice(edges.opens ? 0 : offsets[from], end);
}

function changesOfLook(was: Look, now: Look): string[] {
  const changes = Object.entries(LOOKS).flatMap(([key, name]) => {
    const [had, has] = [was, now].map((look) => key in look);
    return had === has ? [] : `is ${has ? "now" : "no longer"} ${name}`;
  });
  if (was.address === now.address) return changes;
  if (now.address === undefined) return [...changes, `no longer links to ${was.address}`];
  const instead = was.address === undefined ? "" : `, and not to ${was.address}`;
  return [...changes, `now links to ${now.address}${instead}`];
}

/** The words of a new link do not say where it goes. */
function newAddresses(runs: DrawnRun[], before: Words): string[] {
  const known = new Set(before.looks.map(({ address }) => address)).add(undefined);
  return runs.flatMap(({ kind, text, look: { address } }) => {
    if (kind !== "added" || known.has(address) || text === address) return [];
    known.add(address);
    return `${excerpt(text)} links to ${address}.`;
  });
}

function excerpt(text: string): string {
  const words = text.trim();
  const cut = words.length > LONGEST_EXCERPT ? "…" : "";
  return words ? `“${words.slice(0, LONGEST_EXCERPT).toWellFormed()}${cut}”` : "A space";
}
