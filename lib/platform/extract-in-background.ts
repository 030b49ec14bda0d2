import { type DocumentText, extractText } from "@/lib/document-text";

export function extractInBackground(bytes: Uint8Array, fileName: string): Promise<DocumentText> {
  return extractText(bytes, fileName);
}
