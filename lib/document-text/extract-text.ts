import type { DocumentText } from "./types";

/**
 * The text of a DOCX, PDF, text or markdown file, told apart by content. Throws
 * `UnreadableDocument`. A hard file keeps the thread busy, so a server calls `extractInBackground`.
 */
export async function extractText(bytes: Uint8Array, fileName: string): Promise<DocumentText> {
  const { readDocument } = await import("./read-document");
  return readDocument(bytes, fileName);
}
