import { MOST_CONTEXT, MOST_QUOTED, type Passage } from "./passage";

/** Spacing and markdown's marks, which differ between a page, its source and a Word file. */
const UNREAD = /[\s*_|#>`~\\{}[\]\u00ad-]/;

/** In characters that are read: this many in agreement are no coincidence. */
const TELLING = 12;
/** A quotation of this length is the same passage wherever it has moved to. */
const DISTINCTIVE = 30;
/** How much of a passage's ends and surroundings must survive for it to be found once edited. */
const EDGE = 20;
const MOST_GROWTH = 200;
const MOST_CANDIDATES = 5000;

export interface Place {
  from: number;
  to: number;
  /** False if its words have been edited since. */
  intact: boolean;
  /** For choosing between places in different texts. */
  certainty: number;
}

type Sought = Record<"quote" | "prefix" | "suffix", string>;

export function passageAt(text: string, from: number, to: number): Omit<Passage, "part"> {
  const end = Math.min(to, from + MOST_QUOTED);
  return {
    quote: text.slice(from, end).replace(/\s+/g, " ").trim().toWellFormed(),
    prefix: text.slice(Math.max(0, from - MOST_CONTEXT), from).toWellFormed(),
    suffix: text.slice(end, end + MOST_CONTEXT).toWellFormed(),
    offset: from,
  };
}

/** Finds passages in a text, which may be a later one than they were taken from. */
export function finderIn(text: string): (passage: Omit<Passage, "part">) => Place | null {
  const { letters, offsets } = read(text);
  return ({ quote, prefix = "", suffix = "", offset = 0 }) => {
    const sought = {
      quote: read(quote).letters,
      prefix: read(prefix).letters,
      suffix: read(suffix).letters,
    };
    if (sought.quote === "") return null;
    const distance = ({ from }: Place): number => Math.abs((offsets[from] ?? 0) - offset);
    const intact = intactPlaces(letters, sought);
    const [best] = (intact.length > 0 ? intact : editedPlaces(letters, sought)).sort(
      (one, other) => other.certainty - one.certainty || distance(one) - distance(other),
    );
    if (!best) return null;
    return { ...best, from: offsets[best.from] ?? 0, to: (offsets[best.to - 1] ?? 0) + 1 };
  };
}

function read(text: string): { letters: string; offsets: number[] } {
  const letters: string[] = [];
  const offsets: number[] = [];
  for (let at = 0; at < text.length; at += 1) {
    if (UNREAD.test(text.charAt(at))) continue;
    letters.push(text.charAt(at).toLowerCase().charAt(0));
    offsets.push(at);
  }
  return { letters: letters.join(""), offsets };
}

/** A few common words count only where some of their neighbours are the same too. */
function intactPlaces(text: string, sought: Sought): Place[] {
  const { quote, prefix, suffix } = sought;
  const needed = quote.length >= DISTINCTIVE ? 0 : Math.min(TELLING, prefix.length + suffix.length);
  return occurrences(text, quote).flatMap((from) => {
    const to = from + quote.length;
    const agreeing = agreement(text, from, to, sought);
    return agreeing >= needed ? { from, to, intact: true, certainty: quote.length + agreeing } : [];
  });
}

/** What now lies between its two ends, each known by its own words or by those beside it. */
function editedPlaces(text: string, sought: Sought): Place[] {
  const { quote, prefix, suffix } = sought;
  const edge = Math.min(EDGE, Math.floor(quote.length / 3));
  const [head, tail] = edge >= TELLING ? [quote.slice(0, edge), quote.slice(-edge)] : ["", ""];
  const [before, after] = [prefix.slice(-EDGE), suffix.slice(0, EDGE)];
  const starts = [
    ...occurrences(text, head),
    ...(before ? occurrences(text, before).map((at) => at + before.length) : [0]),
  ];
  return starts.flatMap((from) => {
    const near = text.slice(from, from + 2 * quote.length + MOST_GROWTH);
    const ends = [
      ...occurrences(near, tail).map((at) => at + tail.length),
      ...(after
        ? occurrences(near, after)
        : [text.length - from].filter((at) => at <= near.length)),
    ];
    const to = from + Math.min(...ends);
    const agreeing = ends.length > 0 && to > from ? agreement(text, from, to, sought) : -1;
    const isAnchored = head !== "" ? agreeing >= 0 : agreeing >= TELLING;
    return isAnchored ? { from, to, intact: false, certainty: agreeing / 2 } : [];
  });
}

function occurrences(text: string, words: string): number[] {
  const found: number[] = [];
  let at = words === "" ? -1 : text.indexOf(words);
  for (; at >= 0 && found.length < MOST_CANDIDATES; at = text.indexOf(words, at + 1))
    found.push(at);
  return found;
}

/** How many characters round a place are those that were round the passage. */
function agreement(text: string, from: number, to: number, { prefix, suffix }: Sought): number {
  let [before, after] = [0, 0];
  while (before < prefix.length && text[from - 1 - before] === prefix.at(-1 - before)) before += 1;
  while (after < suffix.length && text[to + after] === suffix[after]) after += 1;
  return before + after;
}
