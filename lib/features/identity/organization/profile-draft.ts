import { randomUUID } from "node:crypto";
import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { type Db, takeLock } from "@/lib/server/database";
import { defineCommand, defineQuery, type InputOf, timestamp, uuid } from "@/lib/server/operation";
import { autosaveInput, isOvertaken } from "@/lib/server/operation/autosave";
import { presentProfile, type ProfileView, profileView } from "./get-profile";
import { PROFILE_LENGTH } from "./organization";

const profileDraftView = z.object({
  draft_id: uuid,
  version: z.int(),
  content_md: z.string(),
  note: z.string(),
  base: profileView.describe("The profile that it began from."),
  updated_at: timestamp,
});

export type ProfileDraftView = z.output<typeof profileDraftView>;

export const getProfileDraft = defineQuery({
  summary: "Get your latest draft of the Organization Profile, if you have one",
  input: z.object({}),
  output: profileDraftView.nullable(),
  authorize: adminsOnly,
  async run({ db, actor }) {
    const draft = await db.profileDraft.findFirst({
      where: { userId: actor.id },
      orderBy: { updatedAt: "desc" },
    });
    if (!draft) return null;
    return {
      draft_id: draft.id,
      version: draft.version,
      content_md: draft.content,
      note: draft.note,
      base: await profileAt(db, draft.baseRevision),
      updated_at: draft.updatedAt.toISOString(),
    };
  },
});

/** A draft that changes nothing is deleted. No model reads one, and autosaves are not audited. */
export const saveProfileDraft = defineCommand({
  summary: "Autosave a draft of the Organization Profile",
  input: z.strictObject({
    ...autosaveInput,
    // A draft may be too long to save, but not unbounded.
    content_md: z.string().max(4 * PROFILE_LENGTH),
    note: z.string().max(1000).default(""),
    base_revision: z.int32().min(0),
  }),
  output: z.object({ draft_id: uuid, version: z.int() }),
  async authorize(ctx, { draft_id }) {
    adminsOnly(ctx);
    await takeLock(ctx.db, `draft:${draft_id}`);
    const draft = await ctx.db.profileDraft.findUnique({ where: { id: draft_id } });
    if (draft && draft.userId !== ctx.actor.id) throw notFound("draft");
    return draft;
  },
  async run({ db, actor }, input, existing) {
    const { content_md: content, note, base_revision: baseRevision, writer } = input;
    const id = existing && isOvertaken(existing, input) ? randomUUID() : input.draft_id;
    const version = (existing ?? input).version + 1;
    if (content === (await profileAt(db, baseRevision)).content_md) {
      await db.profileDraft.deleteMany({ where: { id } });
    } else {
      const data = { content, note, baseRevision, version, writer };
      const create = { id, userId: actor.id, ...data };
      await db.profileDraft.upsert({ where: { id }, create, update: data });
    }
    return { result: { draft_id: id, version }, events: [] };
  },
});

export type ProfileDraftSave = InputOf<typeof saveProfileDraft>;

async function profileAt(db: Db, number: number): Promise<ProfileView> {
  return presentProfile(await db.profileRevision.findUnique({ where: { number } }));
}
