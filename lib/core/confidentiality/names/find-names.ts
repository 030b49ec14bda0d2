import type { Hit } from "../types";
import { arabicAndHebrewNamesIn } from "./arabic-and-hebrew";
import type { Candidate } from "./candidate";
import { companiesIn } from "./companies";
import { eastAsianNamesIn } from "./east-asian";
import { foreignNamesIn } from "./foreign-capitals";
import { introducedIn } from "./introduced";
import { type Named, NameIndex } from "./name-index";
import { unannouncedIn } from "./unannounced";
import { wordsOf } from "./words";

const READERS = [
  companiesIn,
  introducedIn,
  unannouncedIn,
  foreignNamesIn,
  eastAsianNamesIn,
  arabicAndHebrewNamesIn,
];

/**
 * Parties and people. Either side may show that words are a name: a chat says "the northwind nda"
 * and only the skill has the capital, or a contract has the "Inc." and the skill only a slug.
 */
export function findNames(parts: string[], sources: string[]): Hit[] {
  const fromSources = new Set(sources.flatMap(candidatesIn));
  const index = new NameIndex();
  const inSources = new Set<Named>();
  for (const candidate of surestFirst([...fromSources, ...parts.flatMap(candidatesIn)])) {
    const named = index.add(candidate);
    if (fromSources.has(candidate)) inSources.add(named);
  }

  const matches = parts.flatMap((text, part) =>
    [...index.matchesIn(text)].map((match) => ({ ...match, part })),
  );
  if (matches.some(({ named }) => !inSources.has(named))) {
    for (const text of sources) for (const { named } of index.matchesIn(text)) inSources.add(named);
  }
  return matches
    .filter(({ named }) => inSources.has(named))
    .map(({ named, ...place }) => ({ ...place, kind: named.kind, identity: named.id }));
}

function candidatesIn(text: string): Candidate[] {
  const words = wordsOf(text);
  const distinct = new Map<string, Candidate>();
  for (const read of READERS) {
    for (const candidate of read(text, words)) distinct.set(JSON.stringify(candidate), candidate);
  }
  return [...distinct.values()];
}

/** So that a short name joins the full one. A full name by any evidence beats "Ms Example". */
function surestFirst(candidates: Candidate[]): Candidate[] {
  return candidates
    .map((candidate) => {
      const name = candidate.forms[0]?.text ?? "";
      const full = candidate.forms.some(({ text }) => text !== name);
      return { candidate, full: Number(full), length: name.length };
    })
    .sort(
      (a, b) =>
        b.full - a.full || b.candidate.evidence - a.candidate.evidence || b.length - a.length,
    )
    .map(({ candidate }) => candidate);
}
