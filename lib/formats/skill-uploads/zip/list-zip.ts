import { randomUUID } from "node:crypto";
import { openAsBlob } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BlobReader, type FileEntry, ZipReader } from "@zip.js/zip.js/lib/zip-core-custom.js";
import iconv from "iconv-lite";
import { paced } from "@/lib/formats/paced";
import { quoted } from "@/lib/formats/plain-text/wording";
import { cleanPath } from "../files/paths";
import type { SourceFile } from "../files/source-file";
import type { Workspace } from "../types";
import { Unreadable } from "../unreadable";
import { aliasIn } from "./alias-comment";
import { entryReader } from "./read-entry";
import { asBadInput, damagedArchive } from "./zip-failures";

/** The files in a zip, from its central directory. Nothing is unpacked until a file is read. */
export async function listZip(archive: SourceFile, workspace: Workspace): Promise<SourceFile[]> {
  const { budget, folder } = workspace;
  budget.spend("archives", 1);
  // A zip is read by seeking, so one that lies in another is first copied to a file.
  const diskPath = archive.diskPath ?? join(folder, randomUUID());
  if (!archive.diskPath) await writeFile(diskPath, archive.chunks());

  let [claimed, counted, packedBytes] = [0, 0, 0];
  const entries = new ZipReader(new BlobReader(await openAsBlob(diskPath))).getEntriesGenerator({
    // Paths are checked here, so that a bad one fails only its own skill.
    strictness: "tolerant",
    // Windows Explorer writes names in the DOS code page, and 850 has more letters than 437.
    decodeText: (bytes, encoding) => iconv.decode(bytes, encoding.replace("437", "850")),
    onprogress: (_, total) => void (claimed = total),
  });
  const files: SourceFile[] = [];
  try {
    for await (const entry of paced(entries)) {
      budget.spend("entries", claimed - counted);
      counted = claimed;
      packedBytes += entry.compressedSize;
      // Entries that share their data make a small archive endless work.
      if (packedBytes > archive.size) throw damagedArchive(archive.path);
      if (!entry.directory && !entry.filename.endsWith("\\")) files.push(fileOf(entry, diskPath));
    }
  } catch (error) {
    throw asBadInput(error, damagedArchive(archive.path));
  }
  return files;
}

function fileOf(entry: FileEntry, diskPath: string): SourceFile {
  const { path, refusal } = cleanPath(entry.filename);
  return {
    path,
    size: entry.uncompressedSize,
    refusal: refusal ?? (entry.symlink ? symlink(path) : undefined),
    pathIsGuessed: !entry.filenameUTF8,
    slashAlias: aliasIn(entry.comment),
    chunks: entryReader(diskPath, entry, path),
  };
}

function symlink(path: string): Unreadable {
  return new Unreadable(
    "symlink",
    `${quoted(path)} is a symbolic link (a shortcut to another file), which cannot be imported. Replace it with the file itself, or remove it.`,
  );
}
