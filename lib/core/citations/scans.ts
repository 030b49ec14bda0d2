import type { CitedDocument } from "./cite";
import type { Span } from "./find-quote";

// What may be said of a document whose text came from text recognition.

const PAGES_NAMED = 12;
const MAY_BE_THERE = "so something that is said to be absent may be there.";

/** Such as "pages 3, 4 and 9". */
export function namePages(pages: number[]): string {
  const items = pages.slice(0, PAGES_NAMED).map(String);
  if (pages.length > items.length) items.push(`${pages.length - items.length} more`);
  return `${pages.length === 1 ? "page" : "pages"} ${new Intl.ListFormat("en-GB").format(items)}`;
}

/** A sentence for each document that has doubtful pages. */
export function doubtsAbout(documents: Pick<CitedDocument, "name" | "doubtfulPages">[]): string[] {
  return documents.flatMap(({ name, doubtfulPages = [] }) =>
    doubtfulPages.length > 0
      ? `Words may be wrong or missing on ${namePages(doubtfulPages)} of “${name}”, ${MAY_BE_THERE}`
      : [],
  );
}

/** Those of an answer's notices that must go wherever the answer does. */
export function doubtsAmong(notices: string[]): string[] {
  return notices.filter((notice) => notice.endsWith(MAY_BE_THERE));
}

/** The first recognised page that a passage touches, if it touches any. */
export function scannedPageIn(document: CitedDocument, { from, to }: Span): number | undefined {
  const { locations, scannedPages = [] } = document;
  if (scannedPages.length === 0) return undefined;
  return locations
    .filter(({ start, label }, index) => {
      const next = locations[index + 1];
      // Of a page with real text and a picture, only the picture was recognised.
      const isRealText = next?.label === `${label}, picture`;
      return !isRealText && start < to && from < (next?.start ?? Infinity);
    })
    .map(({ label }) => Number(/^page (\d+)/.exec(label)?.[1]))
    .find((page) => scannedPages.includes(page));
}
