import type { DocumentText } from "./types";

/**
 * The text of a DOCX, PDF, text or markdown file, told apart by content. Throws
 * `UnreadableDocument`. A hard file keeps the thread busy, so a server calls `extractInBackground`.
 */
export async function extractText(bytes: Uint8Array, fileName: string): Promise<DocumentText> {
  // The bundler drops this branch for the browser, which may then import the types and limits.
  if (typeof window === "undefined") {
    return (await import("./read-document")).readDocument(bytes, fileName);
  }
  throw new Error("Documents are read on the server.");
}
