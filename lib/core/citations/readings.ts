// Reading a file adds marks to its text. These take them out again, as zero-width spaces, so
// that every offset still points into the stored text.

const DELETED =
  /\[deleted by [^\]\n]*\][^]*?\[\/deleted\]|\[struck through\][^]*?\[\/struck through\]/g;
const INSERTED = /\[inserted by [^\]\n]*\][^]*?\[\/inserted\]|\[underlined\][^]*?\[\/underlined\]/g;
const MARK =
  /\[(?:(?:inserted|deleted) by [^\]\n]*|\/(?:inserted|deleted)|comment \d+|(?:foot|end)note [^\]\s]+|link: \S+|\/?(?:placeholder|struck through|underlined|quoted))\]/g;

export const blank = (marked: string): string => "\u200b".repeat(marked.length);

/** With every change accepted, whether it is tracked or only drawn. */
export function asItNowReads(text: string): string {
  return text.replace(DELETED, blank).replace(MARK, blank);
}

/** With every change rejected. */
export function asItOnceRead(text: string): string {
  return text.replace(INSERTED, blank).replace(MARK, blank);
}

export function hasMarks(text: string): boolean {
  return text.search(MARK) >= 0;
}
