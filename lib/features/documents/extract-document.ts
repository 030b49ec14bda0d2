import { type DocumentText, UnreadableDocument } from "@/lib/document-text/types";
import { invalid } from "@/lib/platform/errors";
import { extractInBackground } from "@/lib/platform/extract-in-background";

export async function extractDocument(bytes: Uint8Array, name: string): Promise<DocumentText> {
  try {
    return await extractInBackground(bytes, name);
  } catch (error) {
    if (!(error instanceof UnreadableDocument)) throw error;
    throw invalid("file", error.message, `document_${error.code}`);
  }
}
