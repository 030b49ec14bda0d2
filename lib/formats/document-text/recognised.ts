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

/** What follows the real text of a page that also has a large picture. */
export function writePicture(page: number, recognised: RecognisedPage | undefined): Passage {
  if (!recognised) return passage("[This page has a large picture. Any words in it are missing.]");
  const how = recognised.doubtful ? "poorly recognised" : "recognised";
  const words = recognised.text.trim() || "[No words were recognised in it.]";
  return passage(`[Picture on this page, ${how} from a scan]\n${words}`, `page ${page}, picture`);
}

/** `illustrated` are those of the pages that have real text too. */
export function recognitionNotices(
  scannedPages: readonly number[],
  recognised: readonly RecognisedPage[],
  illustrated: readonly number[] = [],
): string[] {
  const results = new Map(recognised.map((result) => [result.page, result]));
  const whole = scannedPages.filter((page) => !illustrated.includes(page));
  return [
    ...sayOfPages(
      whole.filter((page) => !results.has(page)),
      "is a scanned image, so its text is missing.",
      "are scanned images, so their text is missing.",
    ),
    ...sayOfPages(
      whole.filter((page) => results.has(page)),
      "was read from a scan by text recognition. Check its amounts against the page.",
      "were read from a scan by text recognition. Check their amounts against the pages.",
    ),
    ...sayOfPages(
      illustrated,
      "has a large picture, which only text recognition can read. Check any amounts in it.",
      "have large pictures, which only text recognition can read. Check any amounts in them.",
    ),
    ...sayOfPages(
      scannedPages.filter((page) => results.get(page)?.doubtful),
      "was hard to read, so words on it may be wrong or missing.",
      "were hard to read, so words on them may be wrong or missing.",
    ),
  ];
}
