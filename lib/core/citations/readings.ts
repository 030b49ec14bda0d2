// Reading a Word file adds marks to its text. These take them out again, as zero-width spaces, so
// that every offset still points into the stored text.

const DELETED = /\[deleted by [^\]\n]*\][^]*?\[\/deleted\]/g;
const INSERTED = /\[inserted by [^\]\n]*\][^]*?\[\/inserted\]/g;
const MARK =
  /\[(?:(?:inserted|deleted) by [^\]\n]*|\/(?:inserted|deleted)|comment \d+|(?:foot|end)note [^\]\s]+|link: \S+|\/?placeholder)\]/g;

const blank = (marked: string): string => "\u200b".repeat(marked.length);

/** With every tracked change accepted. */
export function asItNowReads(text: string): string {
  return text.replace(DELETED, blank).replace(MARK, blank);
}

/** With every tracked change rejected. */
export function asItOnceRead(text: string): string {
  return text.replace(INSERTED, blank).replace(MARK, blank);
}

export function hasMarks(text: string): boolean {
  return text.search(MARK) >= 0;
}
