import type { FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { junkAt } from "@/lib/formats/junk";
import { zippedKindOf } from "@/lib/formats/plain-text/file-kind";
import { count, mebibytes, printable, quoted } from "@/lib/formats/plain-text/wording";
import { isWorkbook } from "@/lib/formats/sheets/read-workbook";
import { filesInZip, TooManyEntries, unpack } from "@/lib/formats/zip";
import { refusal } from "./refusals";
import { MAX_DOCUMENT_BYTES, type NamedFile, UnreadableDocument } from "./types";
import { withPaths } from "./zip-names";

export const ZIP_LIMITS = { documents: 1_000, unpackedBytes: 500 * 2 ** 20 } as const;

/** With folders and junk, of which macOS adds one for each file. Each is listed in memory. */
const MOST_ENTRIES = 10 * ZIP_LIMITS.documents;
/** Every Office file has this, whatever its other parts are called. */
const PACKAGE_LISTING = "_rels/.rels";
const STORED_OR_DEFLATED = [0, 8];

/** One file that cannot be taken out, which does not stop the rest. */
interface LeftInZip {
  name: string;
  refused: UnreadableDocument;
}

/**
 * The files in a zip, each named by its path and unpacked only when it is asked for. A document
 * that is itself a zip, such as a .docx, is given back whole. Throws `UnreadableDocument`.
 */
export async function* documentsInZip(
  bytes: Uint8Array,
  fileName: string,
): AsyncGenerator<NamedFile | LeftInZip> {
  const files = withPaths(await listEntries(bytes, fileName));
  const paths = files.map(({ path }) => path);
  if (zippedKindOf(paths) || isWorkbook(files) || paths.includes(PACKAGE_LISTING)) {
    yield { name: fileName, bytes };
    return;
  }

  const { compare } = new Intl.Collator("en", { numeric: true });
  const documents = files
    .filter(({ path, entry }) => junkAt(path) === undefined && !entry.symlink)
    .sort((a, b) => compare(a.path, b.path));
  refuseUnfit(documents, fileName);
  for (const { path, entry } of documents) yield await takeOut(entry, printable(path));
}

async function takeOut(entry: FileEntry, name: string): Promise<NamedFile | LeftInZip> {
  if (entry.uncompressedSize > MAX_DOCUMENT_BYTES) {
    return { name, refused: refusal("tooManyBytes", name) };
  }
  try {
    return { name, bytes: new Uint8Array(await new Response(unpack(entry)).arrayBuffer()) };
  } catch {
    return { name, refused: refusal("damaged", name) };
  }
}

async function listEntries(bytes: Uint8Array, fileName: string): Promise<FileEntry[]> {
  const zip = new Blob([bytes as Uint8Array<ArrayBuffer>]);
  // A path only names a document here, and nothing is written to it.
  return filesInZip(zip, { mostEntries: MOST_ENTRIES, anyPath: true }).catch((error: unknown) => {
    throw error instanceof TooManyEntries ? tooMany(fileName) : refusal("damaged", fileName);
  });
}

/** By what the zip's directory says, so that nothing has been given out before a refusal. */
function refuseUnfit(documents: { path: string; entry: FileEntry }[], fileName: string): void {
  if (documents.length === 0) throw refusal("emptyZip", fileName);
  if (documents.length > ZIP_LIMITS.documents) throw tooMany(fileName);
  let unpackedBytes = 0;
  for (const { entry } of documents) {
    if (entry.encrypted) throw refusal("zipPassword", fileName);
    if (!STORED_OR_DEFLATED.includes(entry.compressionMethod)) {
      throw refusal("unusualZip", fileName);
    }
    if (entry.uncompressedSize <= MAX_DOCUMENT_BYTES) unpackedBytes += entry.uncompressedSize;
  }
  if (unpackedBytes > ZIP_LIMITS.unpackedBytes) {
    throw tooLarge(fileName, `${mebibytes(ZIP_LIMITS.unpackedBytes)} once it is unpacked`);
  }
}

function tooMany(fileName: string): UnreadableDocument {
  return tooLarge(fileName, `${count(ZIP_LIMITS.documents)} files`);
}

function tooLarge(fileName: string, limit: string): UnreadableDocument {
  const message = `${quoted(fileName)} holds more than ${limit}. Split it into smaller zips.`;
  return new UnreadableDocument("too_large", message);
}
