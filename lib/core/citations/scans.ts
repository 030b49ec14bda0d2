import type { CitedDocument } from "./cite";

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

/** The recognised page that an offset is on, if it is on one. */
export function scannedPageAt(document: CitedDocument, offset: number): number | undefined {
  const { locations, scannedPages = [] } = document;
  if (scannedPages.length === 0) return undefined;
  const label = locations.findLast(({ start }) => start <= offset)?.label ?? "";
  const page = Number(/^page (\d+)/.exec(label)?.[1]);
  return scannedPages.includes(page) ? page : undefined;
}
