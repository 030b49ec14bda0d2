import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { buffer } from "node:stream/consumers";
import { crc32, createInflateRaw } from "node:zlib";
import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { asBadInput, damagedEntry, encryptedArchive, unsupportedCompression } from "./zip-failures";

const [STORED, DEFLATED] = [0, 8];
/** It ends with the lengths of the name and the extra field, which stand between it and the data. */
const HEADER_BYTES = 30;

/**
 * Unpacks one file, and stops as soon as it passes its declared size, on which every limit relies.
 * zip.js could, but only from its own entry, and an import's 100,000 of those would take 700 MiB.
 */
export function entryReader(
  diskPath: string,
  { offset, compressedSize, uncompressedSize, compressionMethod, encrypted, crc32: sum }: FileEntry,
  path: string,
): () => AsyncGenerator<Buffer> {
  async function unpacked(): Promise<AsyncIterable<Buffer> | Buffer[]> {
    if (compressedSize === 0) return [];
    const end = offset + HEADER_BYTES - 1;
    const header = await buffer(createReadStream(diskPath, { start: offset, end }));
    const start = end + 1 + header.readUInt16LE(26) + header.readUInt16LE(28);
    const packed = createReadStream(diskPath, { start, end: start + compressedSize - 1 });
    return compressionMethod === STORED ? packed : pipeline(packed, createInflateRaw(), () => {});
  }

  return async function* () {
    if (encrypted) throw encryptedArchive(path);
    if (![STORED, DEFLATED].includes(compressionMethod)) throw unsupportedCompression(path);
    let [size, checksum] = [0, 0];
    try {
      for await (const chunk of await unpacked()) {
        size += chunk.length;
        if (size > uncompressedSize) break;
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
    } catch (error) {
      throw asBadInput(error, damagedEntry(path, "cannot be unpacked"));
    }
    if (size !== uncompressedSize) throw damagedEntry(path, "is not the size that it claims");
    if (checksum !== sum) throw damagedEntry(path, "has changed since it was zipped");
  };
}
