import type { Citation } from "./citation";
import { QuotableText, type Span } from "./find-quote";

export interface CitedDocument {
  id: string;
  name: string;
  text: string;
  locations: { start: number; label: string }[];
}

const DELETED = /\[deleted by [^\]\n]*\][^]*?\[\/deleted\]/g;
const MARK = /\[(?:inserted by [^\]\n]*|\/inserted|comment \d+|link: \S+|\/?placeholder)\]/g;

/** Without the marks that reading a Word file adds. Zero-width spaces keep every offset. */
export function asItNowReads(text: string): string {
  const blank = (marked: string): string => "\u200b".repeat(marked.length);
  return text.replace(DELETED, blank).replace(MARK, blank);
}

/** The documents that an answer could be quoting. The first that has the words is the one cited. */
export class Sources {
  private readonly readings = new Map<string, QuotableText>();

  constructor(private readonly documents: CitedDocument[]) {}

  cite(quote: string, anchor: number): Citation {
    const common = { quote, anchor, method: "exact_match" as const };
    for (const document of this.documents) {
      const current = this.find(document, "current", quote);
      const passage = current ?? this.find(document, "marked", quote);
      if (!passage) continue;
      const label = document.locations.findLast(({ start }) => start <= passage.from)?.label;
      const location = [label, !current && "in or beside a tracked change"]
        .filter(Boolean)
        .join(", ");
      return {
        ...common,
        file_id: document.id,
        file_name: document.name,
        location: location || null,
        verified: true,
        passage,
      };
    }
    return {
      ...common,
      file_id: null,
      file_name: null,
      location: null,
      verified: false,
      passage: null,
    };
  }

  private find(
    { id, text }: CitedDocument,
    reading: "current" | "marked",
    quote: string,
  ): Span | null {
    if (reading === "marked" && !/\[(?:\/(?:inserted|deleted)|comment \d+)\]/.test(text))
      return null;
    const key = `${id} ${reading}`;
    const quotable =
      this.readings.get(key) ?? new QuotableText(reading === "current" ? asItNowReads(text) : text);
    this.readings.set(key, quotable);
    // American style closes a quotation after the writer's own comma or full stop.
    return quotable.find(quote) ?? (/[,.]$/.test(quote) ? quotable.find(quote.slice(0, -1)) : null);
  }
}
