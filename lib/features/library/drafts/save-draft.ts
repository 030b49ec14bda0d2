import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { invalid, notFound, Refusal } from "@/lib/core/errors";
import { LIMITS } from "@/lib/core/skill-file";
import { chatOfAnswer } from "@/lib/features/library/protection/capture-link";
import { folderOf, type Material } from "@/lib/features/library/protection/material";
import { intoCases, recordOrigins, sourcesOf } from "@/lib/features/library/protection/origins";
import { ownDocumentsAmong, requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import {
  decodeContent,
  encodedContent,
  type EncodedContent,
} from "@/lib/features/library/skills/files";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { type Db, type Draft, takeLock } from "@/lib/server/database";
import {
  type Context,
  defineCommand,
  id,
  type InputOf,
  revisionNumber,
  uuid,
} from "@/lib/server/operation";
import { autosaveInput, isOvertaken } from "@/lib/server/operation/autosave";
import { abilitiesOnceRestored } from "./archived-skill";
import { DRAFT_CREATED, draftEvent, draftFiles, draftTitle } from "./draft";

const MAX_HELD_BYTES = 4 * LIMITS.totalFileBytes;

/** The skill being edited, as it was when the edit began. An alias of "" is none. */
const draftBase = z.strictObject({
  skill_id: id,
  revision: revisionNumber,
  slash_alias: z.string().max(200).optional(),
});

export type DraftBase = z.output<typeof draftBase>;

const autosaved = z.object({
  draft_id: uuid,
  version: z.int(),
  /** The draft was saved without this window's hearing, and goes on from what it became. */
  continues: draftBase.optional(),
});

/** Only a draft's creation is audited, not each autosave. */
export const saveDraft = defineCommand({
  summary: "Store unsaved work, valid or not",
  input: z.strictObject({
    ...autosaveInput,
    source: z.string().max(4 * LIMITS.source),
    slash_alias: z.string().max(200).nullable(),
    note: z.string().max(1000).default(""),
    files: draftFiles.default([]),
    contents: z.array(encodedContent.safeExtend({ key: id })).default([]),
    base: draftBase.nullable().default(null),
    owner_team_id: id.nullable().default(null),
    source_message_id: id.nullable().default(null),
    /** Documents whose text the editor has copied into test cases. */
    case_file_ids: z.array(z.string()).max(1000).default([]),
  }),
  output: autosaved,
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
    const typed = {
      source: input.source,
      slashAlias: input.slash_alias,
      note: input.note,
      files: input.files,
      ownerTeamId: actor.teamRoles[input.owner_team_id ?? ""] ? input.owner_team_id : null,
    };
    const isSame =
      input.contents.length === 0 && isDeepStrictEqual(existing, { ...existing, ...typed });
    if (isSame && existing?.savedAt) {
      return { result: { draft_id: existing.id, version: existing.version }, events: [] };
    }

    const overtaken = existing && !isSame && isOvertaken(existing, input);
    const draftId = overtaken ? randomUUID() : input.draft_id;
    const continues = existing && !overtaken ? baseUnheardOf(existing, input) : null;
    const base = continues ?? input.base;
    const data = {
      ...typed,
      title: draftTitle(input.source),
      // Losing access to a skill or a team must not cost anyone their typing, only the link to it.
      skillId: base && (await mayStayLinked(ctx, base.skill_id)) ? base.skill_id : null,
      baseRevision: base?.revision ?? null,
      baseAlias: base?.slash_alias ?? null,
      sourceMessageId: answer?.id ?? existing?.sourceMessageId ?? null,
      sourceFileId: existing?.sourceFileId,
      ruleDraftingId: existing?.ruleDraftingId,
      version: (existing?.version ?? 0) + (isSame ? 0 : 1),
      writer: input.writer,
      discardedAt: null,
      savedAt: null,
      suggestionId: null,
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
      result: { draft_id: draftId, version: draft.version, ...(continues && { continues }) },
      events: existing && !overtaken && !existing.savedAt ? [] : [draftEvent(DRAFT_CREATED, draft)],
    };
  },
});

export type DraftSave = InputOf<typeof saveDraft>;

/** What the draft has become, if this window has missed the reply that would have told it. */
function baseUnheardOf(
  { savedAt, version, skillId, baseRevision, baseAlias }: Draft,
  sent: { version: number; base: DraftBase | null },
): DraftBase | null {
  const hasHeard = savedAt === null && version === sent.version;
  if (hasHeard || !skillId || !baseRevision || baseRevision < (sent.base?.revision ?? 0))
    return null;
  const isKnown =
    baseRevision === sent.base?.revision && baseAlias === (sent.base.slash_alias ?? null);
  return isKnown
    ? null
    : { skill_id: skillId, revision: baseRevision, slash_alias: baseAlias ?? undefined };
}

async function mayStayLinked(ctx: Context, skillId: string): Promise<boolean> {
  return Boolean(
    (await findVisibleSkill(ctx, skillId)) ?? (await abilitiesOnceRestored(ctx, skillId)),
  );
}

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
  contents: (EncodedContent & { key: string })[],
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
