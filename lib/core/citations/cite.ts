import type { Citation } from "./citation";
import { QuotableText } from "./find-quote";
import { isAt, placesNamed, type Surroundings } from "./named-place";
import { findInOrder, type Match, omissionsOf } from "./omissions";
import { asItNowReads, asItOnceRead, hasMarks } from "./readings";
import { scannedPageIn } from "./scans";

export interface CitedDocument {
  id: string;
  name: string;
  text: string;
  locations: { start: number; label: string }[];
  /** Which of the texts that the document has had this is, counting from 1. */
  reading?: number;
  scannedPages?: number[];
  doubtfulPages?: number[];
}

/** In the order in which they are tried. The last is for a quotation that has the marks in it. */
const READINGS = {
  current: asItNowReads,
  original: asItOnceRead,
  marked: (text: string) => text,
};

type Reading = keyof typeof READINGS;

interface Place extends Match {
  document: CitedDocument;
  reading: Reading;
  source: string;
}

const ALONE: Surroundings = { before: "", after: "" };
/** Of a quotation that is all over a document, only so many places are weighed. */
const PLACES_WEIGHED = 200;

/** The documents that an answer could be quoting. */
export class Sources {
  private readonly prepared = new Map<string, { source: string; quotable: QuotableText }>();

  constructor(private readonly documents: CitedDocument[]) {}

  cite(quote: string, anchor: number, around = ALONE): Citation {
    const common = { quote, anchor, method: "exact_match" as const };
    const places = this.placesOf(quote);
    const place = likeliest(places, around);
    if (!place) {
      const nowhere = { file_id: null, file_name: null, location: null, passage: null };
      const scans = this.documents
        .filter(({ scannedPages }) => scannedPages?.length)
        .map(({ id, name }) => ({ file_id: id, file_name: name }));
      return { ...common, ...nowhere, verified: false, ...(scans.length > 0 && { scans }) };
    }

    const { document, from, to, reading } = place;
    const omissions = omissionsOf(place.source, place, around);
    const misleads = omissions.some((one) => one.misleads);
    const flaw = reading === "original" ? "struck" : misleads ? "misleading" : undefined;
    const marked = reading === "marked" && "in or beside a tracked change";
    const page = scannedPageIn(document, place);
    return {
      ...common,
      file_id: document.id,
      file_name: document.name,
      location: [labelOf(place), marked].filter(Boolean).join(", ") || null,
      verified: !flaw,
      passage: { from, to },
      ...((document.reading ?? 1) > 1 && { reading: document.reading }),
      ...(page && { scanned_page: page }),
      ...(flaw && { flaw }),
      ...(omissions.length > 0 && { omitted: omissions.map(({ words }) => words) }),
      ...(places.length > 1 && { repeats: places.length - 1 }),
    };
  }

  private placesOf(quote: string): Place[] {
    return this.documents.flatMap((document) => {
      const current = this.search(document, "current", quote);
      if (!hasMarks(document.text)) return current;
      const starts = new Set(current.map(({ from }) => from));
      const struck = this.search(document, "original", quote).filter(
        ({ from }) => !starts.has(from),
      );
      const places = [...current, ...struck];
      return places.length > 0 ? places : this.search(document, "marked", quote);
    });
  }

  private search(document: CitedDocument, reading: Reading, quote: string): Place[] {
    const key = `${document.id} ${reading}`;
    const source = this.prepared.get(key)?.source ?? READINGS[reading](document.text);
    const quotable = this.prepared.get(key)?.quotable ?? new QuotableText(source);
    this.prepared.set(key, { source, quotable });

    const exact = findInOrder(quotable, source, quote);
    // American style closes a quotation after the writer's own comma or full stop.
    const unstopped = quote.replace(/(?<!\.)[,.]$/, "");
    const matches =
      exact.length > 0 || unstopped === quote ? exact : findInOrder(quotable, source, unstopped);
    return matches.map((match) => ({ ...match, document, reading, source }));
  }
}

/** The place in the document and clause that the answer names. Failing that, one with no flaw. */
function likeliest(places: Place[], around: Surroundings): Place | undefined {
  if (places.length < 2) return places[0];
  const narrowed = (among: Place[], fits: (place: Place) => boolean): Place[] =>
    among.some(fits) ? among.filter(fits) : among;

  const said = `${around.before} ${around.after}`;
  const inDocument = narrowed(places, ({ document }) => said.includes(document.name));
  const weighed = inDocument.slice(0, PLACES_WEIGHED);
  const inClause = placesNamed(around)
    .map((named) => weighed.filter((at) => isAt(named, at.source, at.from, labelOf(at))))
    .find((fitting) => fitting.length > 0);
  const inForce = narrowed(inClause ?? weighed, ({ reading }) => reading !== "original");
  const isFair = (place: Place): boolean =>
    !omissionsOf(place.source, place, around).some(({ misleads }) => misleads);
  return inForce.find(isFair) ?? inForce[0];
}

function labelOf({ document, from }: Place): string | undefined {
  return document.locations.findLast(({ start }) => start <= from)?.label;
}
