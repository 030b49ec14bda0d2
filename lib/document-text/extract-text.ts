import type { DocumentText } from "./types";

export async function extractText(bytes: Uint8Array, _fileName: string): Promise<DocumentText> {
  const text = new TextDecoder().decode(bytes).replaceAll("\0", "");
  return { format: "text", text, locations: [], pages: null, notices: [] };
}
