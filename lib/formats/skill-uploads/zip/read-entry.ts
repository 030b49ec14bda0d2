import type { Entry, ZipFile } from "yauzl";
import { type EntryFault, unpackEntry } from "@/lib/formats/office-zip/unpack-entry";
import type { Unreadable } from "../unreadable";
import { asBadInput, damagedEntry, encryptedArchive, unsupportedCompression } from "./zip-failures";

const FAILURES: Record<EntryFault, (path: string) => Unreadable> = {
  encrypted: encryptedArchive,
  compression: unsupportedCompression,
  size: (path) => damagedEntry(path, "is not the size that it claims"),
  checksum: (path) => damagedEntry(path, "has changed since it was zipped"),
};

export async function* readEntry(zip: ZipFile, entry: Entry, path: string): AsyncGenerator<Buffer> {
  if (!zip.isOpen) throw new Error("A skill was read after its import was closed.");
  try {
    yield* unpackEntry(zip, entry, (fault) => FAILURES[fault](path));
  } catch (error) {
    throw asBadInput(error, damagedEntry(path, "cannot be unpacked"));
  }
}
