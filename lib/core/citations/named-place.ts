/** What an answer says on either side of a quotation. */
export interface Surroundings {
  before: string;
  after: string;
}

const NUMBER = String.raw`\d+(?:\.\d+)*(?:\([a-z\d]+\))*`;
const REFERENCE = new RegExp(
  String.raw`(?:\b(page|line)|\b(?:section|clause|article|paragraph)s?|§)\s*(${NUMBER}|[IVXL]+\b)|\b(\d+(?:\.\d+)+(?:\([a-z\d]+\))*)`,
  "gi",
);
/** A clause's number at the start of a line, where a file's own places are only pages or lines. */
const CLAUSE_START = new RegExp(
  String.raw`^\s*(?:(?:section|clause|article)\s+(${NUMBER}|[IVXL]+\b)|(\d+(?:\.\d+)+)|(\d+)\.\s)`,
  "gim",
);
const LONGEST_CLAUSE = 6000;

/** The pages and clauses that are named beside a quotation, the nearest first. */
export function placesNamed({ before, after }: Surroundings): string[] {
  const named = (
    text: string,
    distance: (index: number, length: number) => number,
  ): { place: string; distance: number }[] =>
    [...text.matchAll(REFERENCE)].map(({ 0: all, 1: unit, 2: number, 3: bare, index }) => ({
      place: (unit ? `${unit} ${number}` : (number ?? bare ?? "")).toLowerCase(),
      distance: distance(index, all.length),
    }));
  // Once a new sentence begins, what follows is about something else.
  const [restOfSentence = ""] = after.split(/[.;:]\s|\n|["“]|^\s*(?=\p{Lu})/u);
  return [
    ...named(before, (index, length) => before.length - index - length),
    ...named(restOfSentence, (index) => index),
  ]
    .sort((a, b) => a.distance - b.distance)
    .map(({ place }) => place);
}

/** Whether text at this offset, which has this label, is in a place that placesNamed gave. */
export function isAt(place: string, text: string, offset: number, label = ""): boolean {
  if (/^(?:page|line) /.test(place)) return label === place;
  const preceding = text.slice(Math.max(0, offset - LONGEST_CLAUSE), offset);
  const typed = [...preceding.matchAll(CLAUSE_START)].at(-1)?.slice(1).find(Boolean);
  const own = /^(?:page|line)|^$/.test(label) ? typed : label.split(" ").at(-1);
  const clause = own?.toLowerCase() ?? "";
  const contains = (outer: string, inner: string): boolean =>
    inner.startsWith(outer) && /^(?:$|[.(])/.test(inner.slice(outer.length));
  // Typed numbers are followed only as far as "8.2", and an answer may name "8.2(b)".
  return contains(place, clause) || clause === place.replace(/\(.*/, "");
}
