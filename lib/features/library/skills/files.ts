import { z } from "zod";
import { byPath } from "@/lib/core/skill-file/digest-text";
import { isText } from "@/lib/formats/plain-text/utf8";
import type { Db } from "@/lib/server/database";
import { sha256 } from "@/lib/server/secrets";

export const listedFile = z.object({ path: z.string(), sha256: z.string(), size: z.int() });

export const manifest = z.array(listedFile);

/** An entry in a revision's manifest. It has `bytes` when the blob may not be stored yet. */
export interface SkillFile extends z.output<typeof listedFile> {
  bytes?: Uint8Array;
}

/** How bytes travel in JSON. */
export const encodedContent = z
  .strictObject({ content: z.string(), encoding: z.enum(["utf-8", "base64"]).default("utf-8") })
  .refine(({ content, encoding }) => encoding !== "base64" || z.validate(z.base64(), content), {
    path: ["content"],
    error: "This is not valid base64.",
  });

export type EncodedContent = z.output<typeof encodedContent>;

export const encodedFile = encodedContent.safeExtend({ path: z.string() });

export const filesInput = z
  .array(encodedFile)
  .transform((files) => files.map((file) => newFile(file.path, decodeContent(file))));

export function newFile(path: string, bytes: Uint8Array): SkillFile {
  return { path, sha256: sha256(bytes), size: bytes.length, bytes };
}

export function decodeContent({ content, encoding }: EncodedContent): Uint8Array<ArrayBuffer> {
  return Buffer.from(content, encoding);
}

export function encodeContent(bytes: Uint8Array): EncodedContent {
  const buffer = Buffer.from(bytes);
  const encoding = isText(buffer) ? "utf-8" : "base64";
  return { content: buffer.toString(encoding), encoding };
}

export async function storeBlobs(db: Db, files: SkillFile[]): Promise<void> {
  const blobs = files
    .flatMap(({ sha256, bytes }) => (bytes ? [{ sha256, bytes: Buffer.from(bytes) }] : []))
    // In one order, so that two saves of the same files cannot deadlock.
    .sort((a, b) => a.sha256.localeCompare(b.sha256));
  if (blobs.length > 0) await db.blob.createMany({ data: blobs, skipDuplicates: true });
}

export async function bytesOf(db: Db, { bytes, sha256 }: SkillFile): Promise<Uint8Array> {
  return bytes ?? (await db.blob.findUniqueOrThrow({ where: { sha256 } })).bytes;
}

export async function readFiles(
  db: Db,
  revisionId: string,
  folder: string,
): Promise<z.output<typeof encodedFile>[]> {
  const files = await db.revisionFile.findMany({
    where: { revisionId, path: { startsWith: `${folder}/` } },
    include: { blob: true },
  });
  return files.sort(byPath).map(({ path, blob }) => ({ path, ...encodeContent(blob.bytes) }));
}
