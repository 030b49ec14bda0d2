export const MAX_READ_BYTES = 65_536;

export interface TextRangeRead {
  text: string;
  size_bytes: number;
  offset_bytes: number;
  /** Exclusive. */
  end_offset_bytes: number;
  returned_bytes: number;
  has_more: boolean;
  next_offset_bytes: number | null;
}

/** Up to `maxBytes` of valid UTF-8, ending on a whole character; or why that cannot be had. */
export function readRange(
  bytes: Uint8Array,
  offset: number,
  maxBytes: number,
): TextRangeRead | { error: string } {
  if (offset > bytes.length) return { error: `The file has only ${bytes.length} bytes.` };
  const start = characterStart(bytes, offset);
  if (start !== offset) return { error: `Byte ${offset} is inside a character. Use ${start}.` };

  const end = characterStart(bytes, Math.min(offset + maxBytes, bytes.length));
  const has_more = end < bytes.length;
  if (end === offset && has_more)
    return { error: "max_bytes is too small for the next character." };
  return {
    text: new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes.subarray(offset, end)),
    size_bytes: bytes.length,
    offset_bytes: offset,
    end_offset_bytes: end,
    returned_bytes: end - offset,
    has_more,
    next_offset_bytes: has_more ? end : null,
  };
}

function characterStart(bytes: Uint8Array, at: number): number {
  const continuesCharacter = ((bytes[at] ?? 0) & 0b1100_0000) === 0b1000_0000;
  return continuesCharacter ? characterStart(bytes, at - 1) : at;
}
