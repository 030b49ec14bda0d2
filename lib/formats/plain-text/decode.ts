import { analyse } from "chardet";
import iconv from "iconv-lite";
import { type FileKind, fileKindOf } from "./file-kind";
import { isText } from "./utf8";

const SAMPLE_LENGTH = 8 * 1024;

/** With fewer characters beyond ASCII to go by, chardet takes "café" for Czech or Japanese. */
const FEWEST_TO_DETECT = 20;
/** On its scale of 100, on which right guesses score 30 or more. */
const LEAST_CONFIDENCE = 25;

export type Decoding =
  /** The text may hold NUL, with which some programs pad what they export. */
  | { outcome: "text"; text: string; encoding: string; guessed: boolean }
  | { outcome: "not_text"; kind: FileKind }
  | { outcome: "unknown_encoding"; line: number };

/** The text of a file in any common encoding. UTF-8 is left exactly as it is. */
export function decodePlainText(bytes: Uint8Array): Decoding {
  const kind = fileKindOf(bytes);
  if (kind) return { outcome: "not_text", kind };

  const encoding = unicodeEncodingOf(bytes);
  const text = iconv.decode(bytes, encoding, { stripBOM: encoding !== "UTF-8" });
  if (looksBinary(text)) return { outcome: "not_text", kind: "binary" };
  if (encoding !== "UTF-8" || !text.includes("\ufffd") || isText(bytes)) {
    return { outcome: "text", text, encoding, guessed: false };
  }
  if (bytes.includes(0)) return { outcome: "not_text", kind: "binary" };
  return isMostlyUtf8(text) ? unknownEncoding(text) : decodeLegacy(bytes);
}

/** Decodes well enough to recognise the ASCII parts, even of a file that is cut short. */
export function decodeLoosely(bytes: Uint8Array): string {
  return iconv.decode(bytes, unicodeEncodingOf(bytes));
}

/** `subject` names the file. */
export function explainUnknownEncoding(line: number, subject: string): string {
  return `Line ${line} of ${subject} has characters in an encoding that could not be told for certain. Open the file, check that line, and save it with the encoding UTF-8.`;
}

/** UTF-16 has a mark, or else a zero beside each ASCII letter. iconv works out the byte order. */
function unicodeEncodingOf(bytes: Uint8Array): string {
  const start = iconv.decode(bytes.subarray(0, 256), "latin1");
  if (/^(?:\xff\xfe\0\0|\0\0\xfe\xff)/.test(start)) return "UTF-32";
  return /^(?:\xff\xfe|\xfe\xff)|(?:[ -~]\0){3}/.test(start) ? "UTF-16" : "UTF-8";
}

function decodeLegacy(bytes: Uint8Array): Decoding {
  const encoding = legacyEncodingOf(bytes);
  const text = iconv.decode(bytes, encoding);
  if (text.includes("\ufffd")) return unknownEncoding(text);
  return { outcome: "text", text, encoding, guessed: true };
}

/** The notice that goes with any text whose encoding was guessed. */
export function explainGuess(encoding: string): string {
  return `Read as ${encoding} text, which is a guess. Check the accents and currency signs.`;
}

/** A best guess, for bytes that are not Unicode. */
export function legacyEncodingOf(bytes: Uint8Array): string {
  // Frontmatter and headings are in English, and would outvote the lines that matter.
  const lines = iconv.decode(bytes, "latin1").split(/[\r\n]+/);
  const telling = lines.filter((line) => /\P{ASCII}/u.test(line)).join("\n");
  const sample = iconv.encode(telling.slice(0, SAMPLE_LENGTH), "latin1");
  const isEnough = sample.filter((byte) => byte >= 0x80).length >= FEWEST_TO_DETECT;
  const [best] = isEnough ? analyse(sample) : [];
  if (best && best.confidence >= LEAST_CONFIDENCE && !/^ISO-8859-1$|1252/.test(best.name)) {
    return best.name.replace("windows", "Windows");
  }

  // chardet does not know Mac Roman, in which Excel for Mac saves CSV. It shows as "donÕt" or "cafŽ".
  const hasStrayCapital = (encoding: string): boolean =>
    /[a-z](?![A-Z])\p{Lu}/u.test(iconv.decode(sample, encoding));
  return hasStrayCapital("cp1252") && !hasStrayCapital("macroman") ? "Mac Roman" : "Windows-1252";
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const controls = sample.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  return controls > Math.max(sample.length / 20, 2);
}

/** UTF-8 with a few foreign bytes pasted in. Any other reading would garble the good characters. */
export function isMostlyUtf8(asUtf8: string): boolean {
  const from = asUtf8.search(/\P{ASCII}/u);
  const characters = asUtf8.slice(from, from + SAMPLE_LENGTH).match(/\P{ASCII}/gu) ?? [];
  const broken = characters.filter((character) => character === "\ufffd").length;
  return broken * 2 <= characters.length;
}

function unknownEncoding(garbled: string): Decoding {
  const line = garbled.slice(0, garbled.indexOf("\ufffd")).split(/\r\n?|\n/).length;
  return { outcome: "unknown_encoding", line };
}
