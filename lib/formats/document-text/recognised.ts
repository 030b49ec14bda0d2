// How scanned pages are written and spoken of, in a PDF and in a picture alike.
import { type Passage, passage } from "./passage";
import { sayOfPages } from "./phrases";
import type { RecognisedPage } from "./types";

const NOT_YET_READ = "[This page is a scanned image. Its text is missing.]";
const NO_WORDS = "[No words were recognised on this page.]";

/** A scanned page: its heading, and then its words if they have been recognised. */
export function writeScannedPage(
  page: number,
  recognised: RecognisedPage | undefined,
  heading = `Page ${page}`,
): Passage {
  if (!recognised) return passage(`[${heading}]\n${NOT_YET_READ}`, `page ${page}`);
  const how = recognised.doubtful ? "poorly recognised" : "recognised";
  const words = recognised.text.trim() || NO_WORDS;
  return passage(`[${heading}, ${how} from a scan]\n${words}`, `page ${page}`);
}

export function recognitionNotices(
  scannedPages: readonly number[],
  recognised: readonly RecognisedPage[],
): string[] {
  const results = new Map(recognised.map((result) => [result.page, result]));
  return [
    ...sayOfPages(
      scannedPages.filter((page) => !results.has(page)),
      "is a scanned image, so its text is missing.",
      "are scanned images, so their text is missing.",
    ),
    ...checkAmounts(scannedPages.filter((page) => results.has(page))),
    ...sayOfPages(
      scannedPages.filter((page) => results.get(page)?.doubtful),
      "was hard to read, so words on it may be wrong or missing.",
      "were hard to read, so words on them may be wrong or missing.",
    ),
  ];
}

/** Also said of a scan that came with its text already recognised. */
export function checkAmounts(pages: readonly number[]): string[] {
  return sayOfPages(
    pages,
    "was read from a scan by text recognition. Check its amounts against the page.",
    "were read from a scan by text recognition. Check their amounts against the pages.",
  );
}
