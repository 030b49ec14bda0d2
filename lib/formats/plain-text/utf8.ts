/**
 * The one test of whether a file is text as it stands: valid UTF-8 with no NUL, which cannot be
 * stored. A byte-order mark is kept, so that the text encodes back to the same bytes.
 */
export function asText(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function isText(bytes: Uint8Array): boolean {
  return asText(bytes) !== undefined;
}

/** For XML or JSON that starts with these bytes. It is UTF-8, unless a mark says UTF-16. */
export function decoderFor([first]: Uint8Array, options?: TextDecoderOptions): TextDecoder {
  if (first === 0xff) return new TextDecoder("utf-16le", options);
  return new TextDecoder(first === 0xfe ? "utf-16be" : "utf-8", options);
}
