import { once } from "node:events";
import { type PassThrough, Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { ZipFile } from "yazl";
import { aliasComment } from "@/lib/formats/skill-uploads/zip/alias-comment";
import { database } from "@/lib/server/database";
import type { Download } from "@/lib/server/operation/rest/responses";
import type { SkillContent } from "./content";
import { bytesOf } from "./files";

export type ZipEntries = AsyncIterable<
  [path: string, content: string | Uint8Array, comment?: string]
>;

/** A zip that asks for each entry only when the last has been read, so that memory stays flat. */
export function zipDownload(name: string, entries: ZipEntries): Download {
  const zip = new ZipFile();
  const output = zip.outputStream as PassThrough;
  const abandoned = new AbortController();
  output.once("close", () => abandoned.abort());

  async function write(): Promise<void> {
    for await (const [path, content, fileComment] of entries) {
      const stream = Readable.from([Buffer.from(content)]);
      zip.addReadStream(stream, path, { fileComment });
      await finished(stream, { signal: abandoned.signal });
      if (output.writableNeedDrain) await once(output, "drain", { signal: abandoned.signal });
    }
    zip.end();
  }
  // A broken download is better than a whole-looking zip that lacks files.
  const fail = (error: Error): void => void output.destroy(error);
  zip.on("error", fail);
  write().catch(fail);

  // Node 20 would otherwise queue thousands of chunks, not bytes, for a slow client.
  const body = Readable.toWeb(output, { strategy: { highWaterMark: 4 } }) as ReadableStream;
  return { name: `${name}.zip`, type: "application/zip", body };
}

export async function* folderEntries(
  folder: string,
  { source, files }: SkillContent,
  slashAlias: string | null = null,
): ZipEntries {
  yield [`${folder}/SKILL.md`, source, slashAlias ? aliasComment(slashAlias) : undefined];
  for (const file of files) yield [`${folder}/${file.path}`, await bytesOf(database(), file)];
}

export function prettyJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
