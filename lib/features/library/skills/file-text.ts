import { isDocumentFile } from "@/lib/core/skill-file/document-files";
import { type NamedFile, UnreadableDocument } from "@/lib/formats/document-text/types";
import { fileKindOf } from "@/lib/formats/plain-text/file-kind";
import { asText } from "@/lib/formats/plain-text/utf8";
import { quoted } from "@/lib/formats/plain-text/wording";
import type { Db } from "@/lib/server/database";
import { isInCommand, slowStep } from "@/lib/server/operation/slow-step";
import { extractInBackground } from "@/lib/server/workers/extract-in-background";
import { wordInBackground } from "@/lib/server/workers/word-in-background";
import { bytesOf, type SkillFile } from "./files";

/** In characters. A skill's documents are read on every use, and each reading starts a process. */
const MOST_REMEMBERED = 20_000_000;

/** By digest, with the least recently used first. Null stands for a document with no text to give. */
const remembered = new Map<string, string | null>();

/** Some PDFs and all RTF are valid UTF-8, though nobody could read them so. */
export function isDocument(path: string, bytes: Uint8Array): boolean {
  return isDocumentFile(path) && fileKindOf(bytes) !== undefined;
}

/**
 * A Word or PDF file as a model is given it, with what the attorney should know of that. A Word
 * file's comments and its deleted and hidden text are left out. Throws `UnreadableDocument`.
 */
export async function readDocument(file: NamedFile): Promise<{ text: string; notices: string[] }> {
  if (isDocumentFile(file.name) && fileKindOf(file.bytes) !== "pdf") {
    const { markdown, leftOut } = await wordInBackground("instructions", file);
    return { text: markdown, notices: leftOut };
  }
  const {
    text,
    notices,
    pages,
    scannedPages = [],
  } = await extractInBackground(file.bytes, file.name);
  if (scannedPages.length === 0) return { text, notices };
  if (scannedPages.length === pages) {
    const advice = "Save it with its text recognised, or add the Word file that it came from.";
    throw new UnreadableDocument("scanned", `${quoted(file.name)} is a scan. ${advice}`);
  }
  const unread = `Its scanned pages are not read: ${scannedPages.join(", ")}.`;
  return { text: `${text}\n\n[${unread}]`, notices: [...notices, unread] };
}

/** What a model can read of each file. Null for a file such as a picture, a scan or a program. */
export async function textsForModel(
  db: Db,
  files: readonly SkillFile[],
): Promise<(string | null)[]> {
  const texts = new Map<string, string | null>();
  const unread = new Map<string, NamedFile>();
  for (const file of files) {
    const known = isDocumentFile(file.path) ? remembered.get(file.sha256) : undefined;
    if (known !== undefined) {
      texts.set(file.sha256, remember(file.sha256, known));
      continue;
    }
    const bytes = await bytesOf(db, file);
    if (isDocument(file.path, bytes)) unread.set(file.sha256, { name: file.path, bytes });
    else texts.set(file.sha256, asText(bytes) ?? null);
  }
  if (unread.size > 0) {
    const key = `read files ${[...unread.keys()].join()}`;
    const read = isInCommand(db) ? slowStep(db, key, () => readAll(unread)) : await readAll(unread);
    for (const [digest, text] of read) texts.set(digest, text);
  }
  return files.map(({ sha256 }) => texts.get(sha256) ?? null);
}

/** The same for one file, in UTF-8, since a model reads a long file by ranges of bytes. */
export async function textBytesForModel(db: Db, file: SkillFile): Promise<Uint8Array | null> {
  const [text = null] = await textsForModel(db, [file]);
  return text === null ? null : Buffer.from(text);
}

async function readAll(documents: Map<string, NamedFile>): Promise<Map<string, string | null>> {
  const texts = new Map<string, string | null>();
  for (const [digest, file] of documents) {
    try {
      texts.set(digest, remember(digest, (await readDocument(file)).text));
    } catch (error) {
      if (!(error instanceof UnreadableDocument)) throw error;
      // One that took too long may have met a busy server, so it is tried again next time.
      texts.set(digest, error.code === "too_large" ? null : remember(digest, null));
    }
  }
  return texts;
}

function remember(digest: string, text: string | null): string | null {
  remembered.delete(digest);
  let size = text?.length ?? 0;
  for (const [other, kept] of [...remembered].reverse()) {
    size += other.length + (kept?.length ?? 0);
    if (size > MOST_REMEMBERED) remembered.delete(other);
  }
  remembered.set(digest, text);
  return text;
}
