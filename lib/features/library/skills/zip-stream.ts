import { aliasComment } from "@/lib/formats/skill-uploads/zip/alias-comment";
import { type ZipEntries, zipStream } from "@/lib/formats/zip";
import { database } from "@/lib/server/database";
import type { Download } from "@/lib/server/operation/rest/responses";
import type { SkillContent } from "./content";
import { bytesOf } from "./files";

export function zipDownload(name: string, entries: ZipEntries): Download {
  return { name: `${name}.zip`, type: "application/zip", body: zipStream(entries) };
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
