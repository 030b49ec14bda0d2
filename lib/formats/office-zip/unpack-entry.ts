import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";

export type EntryFault = "encrypted" | "compression" | "size" | "checksum";

/**
 * Unpacks one file of a zip. Stops as soon as it passes its declared size, on which every limit
 * relies. Throws what `explain` makes of a fault, or zlib's own error.
 */
export async function* unpackEntry(
  zip: ZipFile,
  entry: Entry,
  explain: (fault: EntryFault) => Error,
): AsyncGenerator<Buffer> {
  if (entry.isEncrypted()) throw explain("encrypted");
  if (!entry.canDecodeFileData()) throw explain("compression");

  let size = 0;
  let checksum = 0;
  const chunks: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > entry.uncompressedSize) break;
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (size !== entry.uncompressedSize) throw explain("size");
  if (checksum !== entry.crc32) throw explain("checksum");
}
