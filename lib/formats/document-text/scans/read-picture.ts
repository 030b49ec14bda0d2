import { joinPassages } from "../passage";
import { recognitionNotices, writeScannedPage } from "../recognised";
import { refusal, wrongKind } from "../refusals";
import type { DocumentText, RecognisedPage } from "../types";
import { openPicture } from "./open-picture";

/** Sharp has no decoder for a bitmap, and a GIF's frames are not pages. */
const NOT_READ = /^(?:BM|GIF)/;
const MOST_PAGES = 2000;

/** Every page of a picture is scanned, so its text is only what has been `recognised`. */
export async function readPicture(
  bytes: Buffer,
  fileName: string,
  recognised: readonly RecognisedPage[],
): Promise<DocumentText> {
  if (NOT_READ.test(bytes.toString("latin1", 0, 3))) throw wrongKind("image", fileName);
  const scan = await openPicture(bytes, fileName);
  if (scan.pages > MOST_PAGES) throw refusal("tooMuchText", fileName);
  // Decoding the last page shows whether the file was cut short.
  const last = await scan.draw(scan.pages);
  await last
    .raw()
    .toBuffer()
    .catch(() => Promise.reject(refusal("damaged", fileName)));

  const scannedPages = Array.from({ length: scan.pages }, (_, index) => index + 1);
  const results = new Map(recognised.map((result) => [result.page, result]));
  const passages = scannedPages.map((page) => writeScannedPage(page, results.get(page)));
  return {
    format: "picture",
    ...joinPassages(passages, "\n\n"),
    pages: scan.pages,
    notices: recognitionNotices(scannedPages, recognised),
    scannedPages,
  };
}
