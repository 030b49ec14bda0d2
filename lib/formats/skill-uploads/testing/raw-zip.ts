import { crc32, deflateRawSync } from "node:zlib";

/** An entry whose every claim can be false, which no zip library would allow. */
export interface RawEntry {
  name: string | Buffer;
  content?: string | Buffer;
  flags?: number;
  method?: number;
  checksum?: number;
  size?: number;
  packedSize?: number;
  unixMode?: number;
}

const DEFLATE = 8;

/** A zip of exactly these entries. No name has the UTF-8 flag unless `flags` sets it. */
export function rawZip(entries: RawEntry[]): Buffer {
  const records: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const content = Buffer.from(entry.content ?? "");
    const packed = deflateRawSync(content);
    const shared = Buffer.concat([
      shorts(20, entry.flags ?? 0, entry.method ?? DEFLATE, 0, 0),
      longs(entry.checksum ?? crc32(content)),
      longs(entry.packedSize ?? packed.length, entry.size ?? content.length),
      shorts(name.length, 0),
    ]);
    const attributes = (entry.unixMode ?? 0o100644) * 0x10000;
    const record = Buffer.concat([longs(0x04034b50), shared, name, packed]);
    records.push(record);
    directory.push(longs(0x02014b50), shorts(0x0314), shared, shorts(0, 0, 0));
    directory.push(longs(attributes, offset), name);
    offset += record.length;
  }
  const listing = Buffer.concat(directory);
  const counts = shorts(0, 0, entries.length, entries.length);
  const end = [longs(0x06054b50), counts, longs(listing.length, offset), shorts(0)];
  return Buffer.concat([...records, listing, ...end]);
}

function shorts(...values: number[]): Buffer {
  return littleEndian(2, values);
}

function longs(...values: number[]): Buffer {
  return littleEndian(4, values);
}

function littleEndian(width: number, values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * width);
  values.forEach((value, index) => bytes.writeUIntLE(value, index * width, width));
  return bytes;
}
