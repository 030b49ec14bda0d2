import { invalid } from "@/lib/core/errors";
import {
  type DocumentText,
  type RecognisedPage,
  UnreadableDocument,
} from "@/lib/formats/document-text/types";
import { count, quoted } from "@/lib/formats/plain-text/wording";
import { extractInBackground } from "@/lib/server/workers/extract-in-background";

const MAX_SCANNED_PAGES = 2000;

export async function extractDocument(
  bytes: Uint8Array,
  name: string,
  recognised?: RecognisedPage[],
): Promise<DocumentText> {
  const document = await extractInBackground(bytes, name, recognised).catch(refuseUnreadable);
  const scanned = document.scannedPages?.length ?? 0;
  if (scanned > MAX_SCANNED_PAGES) {
    const message = `${quoted(name)} has ${count(scanned)} scanned pages, and the limit is ${count(MAX_SCANNED_PAGES)}. Split it into smaller documents, and add those.`;
    throw invalid("file", message, "document_too_large");
  }
  return document;
}

/** A `catch` handler that turns a reader's refusal into the operation's. */
export function refuseUnreadable(error: unknown): never {
  if (!(error instanceof UnreadableDocument)) throw error;
  throw invalid("file", error.message, `document_${error.code}`);
}
