import type { EncodedContent } from "@/lib/features/library/skills/files";
import { asText } from "@/lib/formats/plain-text/utf8";

/** Files that a model is to read must be text, so these are converted to UTF-8 if need be. */
const TEXT_NAME = /\.(md|markdown|txt|csv|tsv)$/i;

export interface Upload extends EncodedContent {
  /** The encoding that the text was converted from, when that had to be guessed. */
  guessed?: string;
}

/**
 * UTF-8 text and binary files keep their bytes. Text in another encoding is converted, or refused
 * with advice when the encoding cannot be told.
 */
export async function readUpload(name: string, bytes: Uint8Array): Promise<Upload> {
  const asUtf8 = asText(bytes);
  if (asUtf8 !== undefined) return { content: asUtf8, encoding: "utf-8" };
  const converted = TEXT_NAME.test(name) ? await convert(bytes) : undefined;
  return converted ?? { content: toBase64(bytes), encoding: "base64" };
}

async function convert(bytes: Uint8Array): Promise<Upload | undefined> {
  // The code pages are large, and few uploads need them.
  const { decodePlainText, explainUnknownEncoding } =
    await import("@/lib/formats/plain-text/decode");
  const decoding = decodePlainText(bytes);
  if (decoding.outcome === "not_text") return undefined;
  if (decoding.outcome === "unknown_encoding") {
    throw new Error(explainUnknownEncoding(decoding.line, "it"));
  }
  return {
    content: decoding.text.replaceAll("\0", "").toWellFormed(),
    encoding: "utf-8",
    ...(decoding.guessed && { guessed: decoding.encoding }),
  };
}

function toBase64(bytes: Uint8Array): string {
  const CHUNK = 0x8000;
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) {
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  }
  return btoa(binary);
}
