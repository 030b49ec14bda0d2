import yauzl, { type Entry, type ZipFile } from "yauzl";
import { quoted } from "@/lib/formats/plain-text/wording";
import { cleanPath } from "../files/paths";
import type { SourceFile } from "../files/source-file";
import { paced } from "../paced";
import { Unreadable } from "../unreadable";
import type { Workspace } from "../workspace";
import { aliasIn } from "./alias-comment";
import { nameDecoderFor } from "./entry-names";
import { readEntry } from "./read-entry";
import { asBadInput, damagedArchive, encryptedArchive } from "./zip-failures";

const UNIX_TYPE_MASK = 0o170000;
const UNIX_FOLDER = 0o040000;
const UNIX_SYMLINK = 0o120000;

/** The files in a zip, from its central directory. Nothing is unpacked until a file is read. */
export async function listZip(archive: SourceFile, workspace: Workspace): Promise<SourceFile[]> {
  const { zip, entries } = await openZip(archive, workspace);
  const decodeName = nameDecoderFor(entries);
  const files: SourceFile[] = [];
  for await (const entry of paced(entries)) {
    const { name, guessed } = decodeName(entry);
    if (name.endsWith("/") || name.endsWith("\\") || unixType(entry) === UNIX_FOLDER) continue;
    const { path, refusal } = cleanPath(name);
    files.push({
      path,
      size: entry.uncompressedSize,
      refusal: refusal ?? (unixType(entry) === UNIX_SYMLINK ? symlink(path) : undefined),
      pathIsGuessed: guessed,
      slashAlias: aliasIn(entry.fileCommentRaw.toString()),
      chunks: () => readEntry(zip, entry, path),
    });
  }
  return files;
}

async function openZip(
  archive: SourceFile,
  workspace: Workspace,
): Promise<{ zip: ZipFile; entries: Entry[] }> {
  const diskPath = await workspace.diskPathOf(archive);
  try {
    // Names and sizes are checked here, since yauzl gives up on the archive at the first bad one.
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: false };
    const zip = await yauzl.openPromise(diskPath, options);
    workspace.keepOpen(zip);
    workspace.budget.spend("entries", zip.entryCount);

    const entries: Entry[] = [];
    let packedBytes = 0;
    for await (const entry of zip.eachEntry()) {
      packedBytes += entry.compressedSize;
      // Entries that share their data make a small archive endless work.
      if (packedBytes > archive.size) throw damagedArchive(archive.path);
      entries.push(entry);
    }
    return { zip, entries };
  } catch (error) {
    const encrypted = error instanceof Error && error.message.includes("strong encryption");
    throw asBadInput(error, (encrypted ? encryptedArchive : damagedArchive)(archive.path));
  }
}

function unixType(entry: Entry): number {
  return (entry.externalFileAttributes >>> 16) & UNIX_TYPE_MASK;
}

function symlink(path: string): Unreadable {
  return new Unreadable(
    "symlink",
    `${quoted(path)} is a symbolic link (a shortcut to another file), which cannot be imported. Replace it with the file itself, or remove it.`,
  );
}
