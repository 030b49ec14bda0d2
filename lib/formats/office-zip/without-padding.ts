const END_RECORD = { signature: "PK\x05\x06", commentLengthAt: 20, length: 22 };

/** Some web servers add a line end to a download. Word can open the result, but yauzl refuses. */
export function withoutPadding(bytes: Buffer): Buffer {
  const at = bytes.lastIndexOf(END_RECORD.signature);
  if (at < 0 || at + END_RECORD.length > bytes.length) return bytes;
  const commentLength = bytes.readUInt16LE(at + END_RECORD.commentLengthAt);
  return bytes.subarray(0, at + END_RECORD.length + commentLength);
}
