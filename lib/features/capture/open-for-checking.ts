import { z } from "zod";
import type { DraftFile } from "@/lib/features/drafts/draft";
import { draftContent, findOwnDraft } from "@/lib/features/drafts/draft";
import type { SkillContent } from "@/lib/features/skills/content";
import { bytesOf, encodeContent } from "@/lib/features/skills/files";
import { findSkillFor } from "@/lib/features/skills/guarded-skill";
import { findRevision } from "@/lib/features/skills/revisions";
import { type Context, defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";

/** A file with its text, which is null if it is not text. */
export interface OpenFile extends DraftFile {
  text: string | null;
}

export interface OpenFolder {
  source: string;
  files: OpenFile[];
}

export interface Checkable {
  folder: OpenFolder;
  /** The revision that it is, or is a change to. */
  base: { skill_id: string; revision: number; folder: OpenFolder } | null;
  draft: { id: string; version: number; note: string; source_message_id: string | null } | null;
}

/** A draft or a skill with all of its text, for the confidentiality check to read and change. */
export const openForChecking = defineQuery({
  input: z.union([z.strictObject({ draft_id: id }), z.strictObject({ skill_id: id })]),
  async authorize(ctx, input) {
    const draft = "draft_id" in input ? await findOwnDraft(ctx, input.draft_id) : null;
    const skillId = "skill_id" in input ? input.skill_id : draft?.skillId;
    return { draft, skill: skillId ? await findSkillFor(ctx, skillId, "edit") : null };
  },
  async run(ctx, _input, { draft, skill }): Promise<Checkable> {
    const revision = skill && (await findRevision(ctx.db, skill, draft?.baseRevision ?? undefined));
    const base = revision && {
      skill_id: revision.skillId,
      revision: revision.number,
      folder: await open(ctx, revision),
    };
    return {
      base,
      folder: draft
        ? await open(ctx, await draftContent(ctx, draft))
        : (base?.folder ?? { source: "", files: [] }),
      draft: draft && {
        id: draft.id,
        version: draft.version,
        note: draft.note,
        source_message_id: draft.sourceMessageId,
      },
    };
  },
});

async function open({ db }: Context, { source, files }: SkillContent): Promise<OpenFolder> {
  const opened: OpenFile[] = [];
  for (const file of files) {
    const { content, encoding } = encodeContent(await bytesOf(db, file));
    const text = encoding === "utf-8" ? content : null;
    opened.push({ path: file.path, key: file.sha256, size: file.size, text });
  }
  return { source, files: opened };
}
