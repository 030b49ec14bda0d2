import { randomUUID } from "node:crypto";
import { z } from "zod";
import { chatOfAnswer } from "@/lib/features/capture/capture-link";
import { requireOwnAnswer } from "@/lib/features/chat/own-chat";
import { ownDocumentsAmong } from "@/lib/features/documents/document";
import { folderOf, type Material } from "@/lib/features/protection/material";
import { intoCases, recordOrigins, sourcesOf } from "@/lib/features/protection/origins";
import { decodeContent, encodedContent } from "@/lib/features/skills/files";
import { findVisibleSkill } from "@/lib/features/skills/guarded-skill";
import { type Context, defineCommand, type InputOf } from "@/lib/operation/define";
import { id, revisionNumber } from "@/lib/operation/inputs";
import { type Db, type Draft, takeLock } from "@/lib/platform/database";
import { invalid, notFound, Refusal } from "@/lib/platform/errors";
import { LIMITS } from "@/lib/skill-file";
import { draftEvent, draftFiles, draftTitle } from "./draft";

const MAX_HELD_BYTES = 4 * LIMITS.totalFileBytes;

/**
 * Stores unsaved work, valid or not. The editor chooses the id, so that repeating a request whose
 * reply was lost is harmless. Only a draft's creation is audited, not each autosave.
 */
export const saveDraft = defineCommand({
  input: z.strictObject({
    draft_id: id,
    /** The version that this window last saw (0 for none), and the window's own random id. */
    version: z.int().min(0),
    writer: id,
    source: z.string().max(4 * LIMITS.source),
    slash_alias: z.string().max(200).nullable(),
    note: z.string().max(1000).default(""),
    files: draftFiles.default([]),
    contents: z.array(encodedContent.safeExtend({ key: id })).default([]),
    base: z.strictObject({ skill_id: id, revision: revisionNumber }).nullable().default(null),
    owner_team_id: id.nullable().default(null),
    source_message_id: id.nullable().default(null),
    /** Documents whose text the editor has copied into test cases. */
    case_file_ids: z.array(z.string()).max(1000).default([]),
  }),
  async authorize(ctx, { draft_id, source_message_id }) {
    await takeLock(ctx.db, `draft:${draft_id}`);
    const draft = await ctx.db.draft.findUnique({ where: { id: draft_id } });
    if (draft && draft.userId !== ctx.actor.id) throw notFound("draft");

    // Its chat may have been deleted since this window opened, which must not cost any typing.
    const isNew = source_message_id && source_message_id !== draft?.sourceMessageId;
    if (!isNew) return { existing: draft, answer: null };
    const find = requireOwnAnswer(ctx, source_message_id);
    const answer = await (draft ? find.catch(Refusal.only) : find);
    return { existing: draft, answer: answer instanceof Refusal ? null : answer };
  },
  async run(ctx, input, { existing, answer }) {
    const { db, actor } = ctx;
    // Another window has saved since this one looked. Each keeps its own draft from here on.
    const overtaken =
      existing && existing.writer !== input.writer && existing.version !== input.version;
    const draftId = overtaken ? randomUUID() : input.draft_id;
    const data = {
      title: draftTitle(input.source),
      source: input.source,
      slashAlias: input.slash_alias,
      note: input.note,
      files: input.files,
      // Losing access to a skill or a team must not cost anyone their typing, only the link to it.
      skillId: input.base && ((await findVisibleSkill(ctx, input.base.skill_id))?.id ?? null),
      baseRevision: input.base?.revision ?? null,
      ownerTeamId: actor.teamRoles[input.owner_team_id ?? ""] ? input.owner_team_id : null,
      sourceMessageId: answer?.id ?? existing?.sourceMessageId ?? null,
      version: (existing?.version ?? 0) + 1,
      writer: input.writer,
      discardedAt: null,
    };
    const draft = await db.draft.upsert({
      where: { id: draftId },
      create: { id: draftId, userId: actor.id, ...data },
      update: data,
    });
    if (overtaken) await copyContents(db, existing.id, draftId);
    await holdContents(db, draftId, input.contents);
    await keepOrigins(ctx, existing, draft, input.case_file_ids);

    return {
      result: { draft_id: draftId, version: draft.version },
      events: existing && !overtaken ? [] : [draftEvent("draft.created", draft)],
    };
  },
});

export type DraftSave = InputOf<typeof saveDraft>;

/** A save can only add to a draft's origins, whatever the window that sends it has forgotten. */
async function keepOrigins(
  ctx: Context,
  before: Draft | null,
  draft: Draft,
  caseFileIds: string[],
): Promise<void> {
  const { db } = ctx;
  const from: Material[] = [];
  if (draft.sourceMessageId !== (before?.sourceMessageId ?? null)) {
    from.push(...(await chatOfAnswer(db, draft.sourceMessageId)));
  }
  if (before && before.id !== draft.id) from.push({ kind: "draft", id: before.id });
  // Cut off from its skill, it still has that skill's text.
  if (before?.skillId && before.skillId !== draft.skillId) {
    from.push(...folderOf({ skillId: before.skillId, number: before.baseRevision ?? 0 }));
  }
  const inCases = intoCases(await sourcesOf(db, await ownDocumentsAmong(ctx, caseFileIds)));
  const sources = [...(await sourcesOf(db, from)), ...inCases];
  await recordOrigins(db, { kind: "draft", id: draft.id }, sources);
}

async function copyContents(db: Db, fromId: string, toId: string): Promise<void> {
  await db.$executeRaw`
    INSERT INTO draft_contents (draft_id, key, bytes)
    SELECT ${toId}::uuid, key, bytes FROM draft_contents WHERE draft_id = ${fromId}::uuid`;
}

/** A removed file's bytes stay until the draft ends, so that removing it can be undone. */
async function holdContents(
  db: Db,
  draftId: string,
  contents: (z.output<typeof encodedContent> & { key: string })[],
): Promise<void> {
  if (contents.length === 0) return;
  for (const { key, ...encoded } of contents) {
    const bytes = decodeContent(encoded);
    await db.draftContent.upsert({
      where: { draftId_key: { draftId, key } },
      create: { draftId, key, bytes },
      update: { bytes },
      select: { key: true },
    });
  }
  const [held] = await db.$queryRaw<{ bytes: bigint }[]>`
    SELECT sum(length(bytes)) AS bytes FROM draft_contents WHERE draft_id = ${draftId}::uuid`;
  if (held && held.bytes > MAX_HELD_BYTES) {
    throw invalid("files", `A draft can hold at most ${MAX_HELD_BYTES / 2 ** 20} MiB of uploads.`);
  }
}
