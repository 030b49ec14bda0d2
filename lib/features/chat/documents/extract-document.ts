import { invalid } from "@/lib/core/errors";
import { type DocumentText, UnreadableDocument } from "@/lib/formats/document-text/types";
import { extractInBackground } from "@/lib/server/workers/extract-in-background";

export async function extractDocument(bytes: Uint8Array, name: string): Promise<DocumentText> {
  try {
    return await extractInBackground(bytes, name);
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    throw invalid("file", error.message, `document_${error.code}`);
  }
}
