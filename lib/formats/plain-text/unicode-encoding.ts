/** UTF-32LE comes first, since its mark starts with that of UTF-16LE. */
const BYTE_ORDER_MARKS = [
  [[0xff, 0xfe, 0, 0], "UTF-32LE"],
  [[0, 0, 0xfe, 0xff], "UTF-32BE"],
  [[0xff, 0xfe], "UTF-16LE"],
  [[0xfe, 0xff], "UTF-16BE"],
] as const;

const SAMPLE_BYTES = 8 * 1024;

/** UTF-16 or UTF-32, told by a byte-order mark or by where the zero bytes fall. */
export function wideEncodingOf(bytes: Uint8Array): string | undefined {
  const marked = BYTE_ORDER_MARKS.find(([mark]) => mark.every((byte, at) => bytes[at] === byte));
  if (marked) return marked[1];

  // In any script, spaces and line ends have a zero for their high byte.
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const evenZeros = sample.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const oddZeros = sample.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  const tooFewZeros = Math.max(evenZeros, oddZeros) < Math.max(sample.length / 100, 2);
  if (tooFewZeros || bytes.length % 2 === 1) return undefined;
  if (oddZeros > evenZeros * 2) return "UTF-16LE";
  return evenZeros > oddZeros * 2 ? "UTF-16BE" : undefined;
}
