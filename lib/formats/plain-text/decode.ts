import iconv from "iconv-lite";
import { type FileKind, fileKindOf } from "./file-kind";
import { guessLegacyEncoding } from "./legacy-encoding";
import { wideEncodingOf } from "./unicode-encoding";
import { exactUtf8 } from "./utf8";

/** What Notepad and Word, TextEdit, and Word's "MS-DOS" choice save in Western languages. */
const WESTERN_ENCODINGS = ["Windows-1252", "Mac Roman", "CP850"];
const SAMPLE_LENGTH = 8 * 1024;

export type Decoding =
  /** The text may hold NUL, with which some programs pad what they export. */
  | { outcome: "text"; text: string; encoding: string; guessed: boolean }
  | { outcome: "not_text"; kind: FileKind }
  | { outcome: "unknown_encoding"; line: number };

/** The text of a file in any common encoding. UTF-8 is left exactly as it is. */
export function decodePlainText(bytes: Uint8Array): Decoding {
  const kind = fileKindOf(bytes);
  if (kind) return { outcome: "not_text", kind };

  const wide = wideEncodingOf(bytes);
  const utf8 = wide ? undefined : exactUtf8(bytes);
  const provisional = utf8 ?? decodeLoosely(bytes);
  if (looksBinary(provisional)) return { outcome: "not_text", kind: "binary" };
  if (wide || utf8 !== undefined) {
    return { outcome: "text", text: provisional, encoding: wide ?? "UTF-8", guessed: false };
  }
  if (bytes.includes(0)) return { outcome: "not_text", kind: "binary" };

  const encoding = isMostlyUtf8(provisional)
    ? undefined
    : guessLegacyEncoding(bytes, WESTERN_ENCODINGS);
  if (!encoding) return unknownEncoding(provisional);
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\ufffd")) return unknownEncoding(text);
  return { outcome: "text", text, encoding, guessed: true };
}

/** Decodes well enough to recognise the ASCII parts, even of a file that is cut short. */
export function decodeLoosely(bytes: Uint8Array): string {
  return iconv.decode(bytes, wideEncodingOf(bytes) ?? "UTF-8");
}

/** `subject` names the file. */
export function explainUnknownEncoding(line: number, subject: string): string {
  return `Line ${line} of ${subject} has characters in an encoding that could not be told for certain. Open the file, check that line, and save it with the encoding UTF-8.`;
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > Math.max(sample.length / 20, 2);
}

/** UTF-8 with a few foreign bytes pasted in. Any other reading would garble the good characters. */
function isMostlyUtf8(asUtf8: string): boolean {
  const from = asUtf8.search(/\P{ASCII}/u);
  const characters = asUtf8.slice(from, from + SAMPLE_LENGTH).match(/\P{ASCII}/gu) ?? [];
  const broken = characters.filter((character) => character === "\ufffd").length;
  return broken * 2 <= characters.length;
}

function unknownEncoding(garbled: string): Decoding {
  const line = garbled.slice(0, garbled.indexOf("\ufffd")).split(/\r\n?|\n/).length;
  return { outcome: "unknown_encoding", line };
}
