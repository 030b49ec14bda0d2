import { inflateSync } from "node:zlib";

const LONGEST_DICTIONARY = 2048;
const MOST_BYTES_CHECKED = 32 * 2 ** 20;
const ONLY_DEFLATED = /\/Filter\s*(?:\/FlateDecode|\[\s*\/FlateDecode\s*\])/;
/** Damage to a picture or to the shapes of a font changes no text. */
const HOLDS_NO_TEXT = /\/Subtype\s*\/(?:Image|Type1C|CIDFontType0C|OpenType)|\/Length1\b/;

/** PDF.js ignores checksums, and reads a damaged page as far as it goes without saying so. */
export function hasDamagedStream(bytes: Buffer): boolean {
  const file = bytes.toString("latin1");
  if (file.includes("/Encrypt")) return false;
  for (const { 0: keyword, index } of file.matchAll(/>>\s*stream\r?\n/g)) {
    const lead = file.slice(Math.max(index - LONGEST_DICTIONARY, 0), index);
    const dictionary = lead.slice(lead.lastIndexOf(" obj") + 1);
    if (!ONLY_DEFLATED.test(dictionary) || HOLDS_NO_TEXT.test(dictionary)) continue;
    const start = index + keyword.length;
    const data = bytes.subarray(start, Math.max(file.indexOf("endstream", start), start));
    if (!isSound(data)) return true;
  }
  return false;
}

function isSound(data: Buffer): boolean {
  const isBlank = data.length <= "\r\n".length;
  try {
    if (!isBlank) inflateSync(data, { maxOutputLength: MOST_BYTES_CHECKED });
    return true;
  } catch (error) {
    // Only the limit on size is a RangeError.
    return error instanceof RangeError;
  }
}
