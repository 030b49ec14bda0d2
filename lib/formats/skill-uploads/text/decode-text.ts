import type { Repair } from "@/lib/core/skill-file/types";
import { decodePlainText, explainUnknownEncoding } from "@/lib/formats/plain-text/decode";
import { quoted } from "@/lib/formats/plain-text/wording";
import { Unreadable } from "../unreadable";
import { notText } from "./not-text";

export interface DecodedText {
  text: string;
  /** Empty for clean UTF-8. */
  repairs: Repair[];
}

/** The text of an uploaded file, with what was done to it as repairs. */
export function decodeText(bytes: Buffer, path: string): DecodedText {
  const decoding = decodePlainText(bytes);
  if (decoding.outcome === "not_text") throw notText(path, decoding.kind);
  if (decoding.outcome === "unknown_encoding") {
    throw new Unreadable("unknown_encoding", explainUnknownEncoding(decoding.line, quoted(path)));
  }
  const { text, encoding } = decoding;
  const repairs: Repair[] = [];
  if (encoding !== "UTF-8") {
    const message = `Converted ${quoted(path)} from ${encoding} to UTF-8.`;
    repairs.push({ code: "encoding", message, before: "", after: "" });
  }
  // Some programs pad what they export with NUL, which shows as nothing and cannot be stored.
  if (text.includes("\0")) {
    const message = "Removed invisible padding (NUL characters) from the text.";
    repairs.push({ code: "nul_characters", message, before: "", after: "" });
  }
  return { text: text.replaceAll("\0", ""), repairs };
}
