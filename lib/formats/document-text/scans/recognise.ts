import type { RecognisedPage } from "../types";
import { type RecognitionOptions, startEngine } from "./engine";
import { openScan } from "./open-scan";
import { readScannedPage } from "./read-scanned-page";

export type { RecognitionOptions };

/**
 * The text of some pages of a PDF or a picture, one page at a time. A page that cannot be drawn
 * comes back empty and doubtful. Throws `UnreadableDocument` if a language is missing.
 */
export async function* recognisePages(
  bytes: Uint8Array,
  pages: number[],
  options: RecognitionOptions,
): AsyncGenerator<RecognisedPage> {
  const scan = await openScan(bytes);
  try {
    const engine = await startEngine(options);
    try {
      for (const page of pages) yield { page, ...(await readScannedPage(scan, page, engine)) };
    } finally {
      await engine.stop();
    }
  } finally {
    await scan.close();
  }
}
