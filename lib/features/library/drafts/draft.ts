import { z } from "zod";
import { conflict, invalid, notFound } from "@/lib/core/errors";
import { LIMITS, parseSkill, titleOf } from "@/lib/core/skill-file";
import { byPath } from "@/lib/core/skill-file/digest-text";
import type { SkillContent } from "@/lib/features/library/skills/content";
import { newFile, type SkillFile } from "@/lib/features/library/skills/files";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { visibleRevisions } from "@/lib/features/library/skills/revisions";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { type Db, type Draft, takeLock } from "@/lib/server/database";
import { auditAction, type Context } from "@/lib/server/operation";

export const DRAFT_CREATED = auditAction("draft.created", "Started a draft");

/** A uuid names bytes that the draft holds; a SHA-256 names a file of the skill being edited. */
export const contentKey = z.union([z.uuid(), z.hash("sha256")]);

/** Twice the limits of a revision: a draft may be invalid, but not unbounded. */
export const draftFiles = z
  .array(z.strictObject({ path: z.string().max(1024), key: contentKey, size: z.int().min(0) }))
  .max(2000);

export type DraftFile = z.output<typeof draftFiles>[number];

/** Neither discarded nor saved. */
export const OPEN_DRAFT = { discardedAt: null, savedAt: null };

/** The writer of a draft that a model proposed, until its author first changes it. */
export const MODEL_WRITER = "00000000-0000-0000-0000-000000000000";

export function draftTitle(source: string): string {
  return titleOf(parseSkill(source).fields)
    .slice(0, LIMITS.title)
    .toWellFormed()
    .replaceAll("\0", "");
}

export async function findOwnDraft({ db, actor }: Context, id: string): Promise<Draft> {
  const draft = await db.draft.findUnique({ where: { id, userId: actor.id } });
  if (!draft) throw notFound("draft");
  return draft;
}

export async function lockOwnDraft(ctx: Context, id: string): Promise<Draft> {
  await takeLock(ctx.db, `draft:${id}`);
  return findOwnDraft(ctx, id);
}

/** Ends a draft, noting what it became. */
export async function markSaved(
  db: Db,
  { id }: Draft,
  became: Pick<Draft, "skillId" | "baseRevision" | "baseAlias"> | Pick<Draft, "suggestionId">,
): Promise<void> {
  await db.draft.update({ where: { id }, data: { ...became, savedAt: new Date() } });
}

/** A saved draft is kept for a month, for a window that has not heard what it became. */
export async function purgeSavedDrafts(db: Db): Promise<void> {
  await db.$executeRaw`
    DELETE FROM drafts WHERE id IN (
      SELECT id FROM drafts WHERE saved_at < now() - interval '30 days' FOR UPDATE SKIP LOCKED)`;
}

export function refuseIfChangedElsewhere(draft: Draft, version: number): void {
  if (version === draft.version) return;
  throw conflict("stale_draft", "This draft has just changed in another window. Save again.");
}

/**
 * The folder that a draft describes. A digest is honoured only if the draft's skill has had that
 * file in a revision that the actor may see: knowing one gives no access to it.
 */
export async function draftContent(ctx: Context, draft: Draft): Promise<SkillContent> {
  const { db } = ctx;
  const listed = draftFiles.parse(draft.files);
  const keys = { in: listed.map((file) => file.key) };
  const held = await db.draftContent.findMany({ where: { draftId: draft.id, key: keys } });
  const skill = draft.skillId ? await findVisibleSkill(ctx, draft.skillId) : null;
  const inherited = skill
    ? await db.revisionFile.findMany({
        where: { sha256: keys, revision: await visibleRevisions(db, skill) },
      })
    : [];

  const files = listed.map(({ path, key }): SkillFile => {
    const bytes = held.find((content) => content.key === key)?.bytes;
    if (bytes) return newFile(path, bytes);
    const stored = inherited.find((file) => file.sha256 === key);
    if (stored) return { path, sha256: stored.sha256, size: stored.size };
    throw invalid("files", `The contents of ${path} are missing. Remove it and add it again.`);
  });
  return { source: draft.source, files: files.sort(byPath) };
}

export function draftEvent(action: NewAuditEvent["action"], draft: Draft): NewAuditEvent {
  const details = { skill_id: draft.skillId, source_message_id: draft.sourceMessageId };
  return { action, resourceType: "draft", resourceId: draft.id, details };
}
