import { decodeLoosely } from "@/lib/formats/plain-text/decode";

const OPENING_BYTES = 4096;
const OPENS_AS_PAGE =
  /^\s*(?:<\?xml[^>]*>\s*|<!--(?:(?!-->).)*-->\s*)*<(?:!doctype html|html|head|body|meta)[\s>]/is;
const NAMED_AS_PAGE = /\.x?html?$/i;

/** Markdown may start with a tag too, so a mere fragment counts only if its name says so. */
export function isWebPage(bytes: Uint8Array, fileName: string): boolean {
  const opening = decodeLoosely(bytes.subarray(0, OPENING_BYTES));
  return OPENS_AS_PAGE.test(opening) || (NAMED_AS_PAGE.test(fileName) && /<[a-z]/i.test(opening));
}
