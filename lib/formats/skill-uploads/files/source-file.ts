import type { Unreadable } from "../unreadable";

/** A file that was uploaded or lies in an archive, and has not been read yet. */
export interface SourceFile {
  /** In NFC, with / between folders. */
  path: string;
  /** In bytes. `chunks` never gives more. */
  size: number;
  /** Set for an upload, and not for a file in an archive. */
  diskPath?: string;
  /** Why the file must not be read: it is a link, or its path is unsafe. */
  refusal?: Unreadable;
  /** Set when the archive did not say how the path is encoded. */
  pathIsGuessed?: boolean;
  /** Set for a SKILL.md in a zip that Deskbook exported. */
  slashAlias?: string;
  chunks(): AsyncIterable<Buffer>;
}

export async function readAll(file: SourceFile): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of file.chunks()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

const HEAD_BYTES = 8 * 1024;

/** Enough of the start of a file to tell what it is. */
export async function readHead(file: SourceFile): Promise<Buffer> {
  let head = Buffer.alloc(0);
  for await (const chunk of file.chunks()) {
    head = Buffer.concat([head, chunk]);
    if (head.length >= HEAD_BYTES) break;
  }
  return head.subarray(0, HEAD_BYTES);
}

export function totalSize(files: readonly { size: number }[]): number {
  return files.reduce((total, { size }) => total + size, 0);
}
