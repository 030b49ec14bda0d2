import { z } from "zod";
import { sourceChanges, type TextChange } from "@/lib/core/skill-file";
import { sourceChangesSchema, textChange } from "@/lib/core/skill-file/types";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { bytesOf, type SkillFile } from "@/lib/features/library/skills/files";
import { asText } from "@/lib/formats/plain-text/utf8";
import type { Db } from "@/lib/server/database";

/** In bytes of changed files, beyond which a page would be too slow to be of use. */
const TEXT_BUDGET = 2_000_000;

const fileChange = z.object({
  path: z.string(),
  status: z.enum(["added", "removed", "changed"]),
  text: textChange.nullable().describe("Null if it is not text, or is too long to show."),
});

export type FileChange = z.output<typeof fileChange>;

/** Everything that differs between two versions of a skill. */
export const comparison = sourceChangesSchema.extend({ files: z.array(fileChange) });

export type Comparison = z.output<typeof comparison>;

export const NOTHING: SkillContent = { source: "", files: [] };

export async function compare(
  db: Db,
  before: SkillContent,
  after: SkillContent,
): Promise<Comparison> {
  return {
    ...sourceChanges(before.source, after.source),
    files: await fileChanges(db, before.files, after.files),
  };
}

async function fileChanges(db: Db, before: SkillFile[], after: SkillFile[]): Promise<FileChange[]> {
  const changes: FileChange[] = [];
  let room = TEXT_BUDGET;
  for (const path of [...new Set([...before, ...after].map((file) => file.path))].sort()) {
    const [old, now] = [before, after].map((files) => files.find((file) => file.path === path));
    if (old?.sha256 === now?.sha256) continue;
    const size = (old?.size ?? 0) + (now?.size ?? 0);
    const text = size <= room ? await changedText(db, old, now) : null;
    if (text) room -= size;
    changes.push({ path, status: old ? (now ? "changed" : "removed") : "added", text });
  }
  return changes;
}

async function changedText(db: Db, old?: SkillFile, now?: SkillFile): Promise<TextChange | null> {
  const before = old ? asText(await bytesOf(db, old)) : "";
  const after = now ? asText(await bytesOf(db, now)) : "";
  return before === undefined || after === undefined ? null : { before, after };
}
