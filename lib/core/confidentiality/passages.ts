import { fold, type Piece, piecesOf } from "./text";
import type { Hit, Span } from "./types";

/** Words in a row that two texts must share for any of them to count as copied. */
const RUN = 8;
/** Copied words that make a passage. Stock phrases are shorter. */
const SHORTEST_PASSAGE = 25;
/** Words that may differ inside a passage, as where a name has been replaced. */
const LONGEST_EDIT = 6;

/** Long stretches copied from the documents, whatever their case, punctuation and line breaks. */
export function findPassages(parts: string[], documents: string[]): Hit[] {
  if (documents.length === 0) return [];
  const texts = parts.map((text) => {
    const words = piecesOf(text);
    return { text, words, runs: runHashes(words) };
  });
  const wanted = new Set(texts.flatMap(({ runs }) => runs));
  const copied = new Set(
    documents.flatMap((document) => runHashes(piecesOf(document)).filter((run) => wanted.has(run))),
  );
  return texts.flatMap(({ text, words, runs }, part) =>
    stretches(
      words,
      runs.map((run) => copied.has(run)),
    ).map(({ from, to }) => ({
      kind: "passage" as const,
      part,
      from,
      to,
      identity: fold(text.slice(from, to)),
    })),
  );
}

/** A hash of the run that starts at each word. A collision alone is too short to be a passage. */
function runHashes(words: Piece[]): number[] {
  const hashes = words.map(({ key }) => {
    let hash = 0;
    for (let at = 0; at < key.length; at += 1) hash = mix(hash, key.charCodeAt(at));
    return hash;
  });
  return hashes.slice(RUN - 1).map((_, start) => {
    let hash = 0;
    for (let at = start; at < start + RUN; at += 1) hash = mix(hash, hashes[at] ?? 0);
    return hash;
  });
}

function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function stretches(words: Piece[], startsCopiedRun: boolean[]): Span[] {
  const found: { start: number; end: number; copied: number }[] = [];
  for (const [start, isCopied] of startsCopiedRun.entries()) {
    if (!isCopied) continue;
    const last = found.at(-1);
    const end = start + RUN;
    if (last && start - last.end <= LONGEST_EDIT) {
      last.copied += Math.min(end - last.end, RUN);
      last.end = end;
    } else found.push({ start, end, copied: RUN });
  }
  return found
    .filter(({ copied }) => copied >= SHORTEST_PASSAGE)
    .map(({ start, end }) => ({ from: words[start]?.from ?? 0, to: words[end - 1]?.to ?? 0 }));
}
