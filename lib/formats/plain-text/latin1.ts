import iconv from "iconv-lite";

/** One character for each byte, so that a regular expression can search bytes. */
export function asLatin1(bytes: Uint8Array): string {
  return iconv.decode(bytes, "latin1");
}
