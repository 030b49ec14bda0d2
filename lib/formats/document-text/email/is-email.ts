import { decodeLoosely } from "@/lib/formats/plain-text/decode";

/** Exchange alone adds tens of kilobytes of headers. */
const OPENING_BYTES = 256 * 1024;
/** Apple Mail puts the message's length first, and a mailbox file a line that starts "From ". */
export const BEFORE_HEADERS = /^\s*(?:\d+ *\r?\n)?(?:>?From (?!\s*:).*\r?\n)?/;
const HEADER = /^([!-9;-~]+)[ \t]*:/;
const FOR_PEOPLE = ["from", "to", "subject"];
const FOR_PROGRAMS = ["message-id", "mime-version", "content-type", "return-path", "x-unsent"];
const DATE_FOR_PROGRAMS = /^Date: (?:\w{3}, +)?\d+ \w{3} \d{4} [\d:]+ [+-]\d{4}/im;
/** Word and browsers save a page with its pictures in the form of an email. */
export const WEB_ARCHIVE =
  /^From: ["<]Saved by|^MIME-Version:.*\s+Content-Type: multipart\/related/;
const NAMED_AS_EMAIL = /\.emlx?$/i;

/** Old mail programs for the Mac end their lines with a carriage return alone. */
export function withLineFeeds(source: string): string {
  return source.includes("\n") ? source : source.replaceAll("\r", "\n");
}

/** A memo may open with To and From too, so it takes a header that only a mail program writes. */
export function isEmail(bytes: Uint8Array, fileName: string): boolean {
  const start = withLineFeeds(decodeLoosely(bytes.subarray(0, OPENING_BYTES)));
  const opening = start.replace(BEFORE_HEADERS, "");
  if (!HEADER.test(opening)) return false;
  const [block = ""] = opening.split(/\n\r?\n/, 1);
  const names = new Set(block.split("\n").map((line) => HEADER.exec(line)?.[1]?.toLowerCase()));
  const hasAny = (headers: string[]): boolean => headers.some((header) => names.has(header));
  if (WEB_ARCHIVE.test(opening)) return true;
  if (NAMED_AS_EMAIL.test(fileName)) return hasAny([...FOR_PEOPLE, ...FOR_PROGRAMS, "received"]);
  return hasAny(FOR_PEOPLE) && (hasAny(FOR_PROGRAMS) || DATE_FOR_PROGRAMS.test(block));
}
