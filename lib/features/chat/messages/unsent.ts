import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { findOwnChat } from "@/lib/features/chat/chats/own-chat";
import {
  DOCUMENT_FACTS,
  documentView,
  MAX_DOCUMENTS_PER_MESSAGE,
  presentDocument,
} from "@/lib/features/chat/documents/document";
import { bringUnder } from "@/lib/features/chat/documents/protect-documents";
import { lockOwnMatter } from "@/lib/features/chat/matters/matter";
import { loosening } from "@/lib/features/library/protection/loosening";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { takeLock, type UnsentMessage } from "@/lib/server/database";
import {
  type Context,
  defineCommand,
  defineQuery,
  id,
  messageText,
  skillInputs,
  tier,
  timestamp,
  uuid,
} from "@/lib/server/operation";

// What is in a message box is kept on the server, together with all that says where it may go.

const skills = z
  .array(z.strictObject({ id, title: z.string().max(1000), inputs: skillInputs }))
  .max(100);

/** Which window is asking, and the `saved_at` of the copy that it last had from the server. */
export const unsentClaim = { writer: id.optional(), seen_at: z.iso.datetime().nullish() };

interface Claim {
  text: string;
  writer?: string;
  seen_at?: string | null;
}

const unsentView = z.object({
  id: uuid,
  chat_id: uuid.nullable(),
  matter_id: uuid.nullable(),
  minimum_inference_tier: z.int().nullable(),
  text: z.string(),
  documents: z.array(documentView),
  skills,
  model: z.string().nullable(),
  saved_at: timestamp.nullable(),
});

export type UnsentView = z.output<typeof unsentView>;

export const getUnsent = defineQuery({
  summary: "Get the latest unsent message of a chat, or else of a new chat",
  input: z.object({
    chat_id: id.nullable().default(null),
    matter_id: id.optional(),
    unsent_id: id.optional(),
  }),
  output: unsentView.nullable(),
  authorize: anyoneSignedIn,
  async run(ctx, { chat_id, matter_id, unsent_id }) {
    const unsent = await ctx.db.unsentMessage.findFirst({
      where: { id: unsent_id, userId: ctx.actor.id, chatId: chat_id, matterId: matter_id },
      orderBy: { updatedAt: "desc" },
    });
    return unsent && presentUnsent(ctx, unsent);
  },
});

/**
 * An empty message is deleted. If another window has written in it meanwhile, this one's is saved
 * apart, with its `writer` as its id. Of the saves, only one that loosens its tier is audited.
 */
export const saveUnsent = defineCommand({
  summary: "Keep what is in a message box",
  input: z.strictObject({
    unsent_id: id,
    ...unsentClaim,
    chat_id: id.nullable().default(null),
    matter_id: id.nullable().default(null),
    minimum_inference_tier: tier.nullable().default(null),
    /** The tier that this window was last told of. Only from that can it be loosened. */
    seen_tier: tier.nullable().default(null),
    text: messageText,
    file_ids: z
      .array(id)
      .max(10 * MAX_DOCUMENTS_PER_MESSAGE)
      .default([]),
    skills: skills.default([]),
    model: z.string().max(200).nullable().default(null),
  }),
  output: unsentView.nullable(),
  async authorize(ctx, input) {
    const { unsent_id, chat_id, matter_id, writer } = input;
    if (chat_id) await findOwnChat(ctx, chat_id);
    // A matter that has been deleted meanwhile must not cost anyone their typing.
    const found = matter_id ? await lockOwnMatter(ctx, matter_id).catch(Refusal.only) : null;
    const before = await lockOwnUnsent(ctx, unsent_id);
    const apart = before && hasUnseenText(before, input) ? writer : undefined;
    if (apart) await lockOwnUnsent(ctx, apart);
    return { matter: found instanceof Refusal ? null : found, before, id: apart ?? unsent_id };
  },
  async run(ctx, input, { matter, before, id }) {
    const { db, actor } = ctx;
    const { text, skills, model, writer } = input;
    if (text.trim() === "" && input.file_ids.length === 0) {
      await db.unsentMessage.deleteMany({ where: { id } });
      return { result: null, events: [] };
    }

    const from = before?.tierFloor ?? null;
    const kept = input.seen_tier === from ? null : from;
    const to = strictestTier([input.minimum_inference_tier, kept, matter?.tierFloor]);
    const protection = { tierFloor: to, matterId: matter?.id ?? null };
    const owned = await db.document.findMany({
      where: { id: { in: input.file_ids }, userId: actor.id },
      select: { id: true },
    });
    const documentIds = input.file_ids.filter((one) =>
      owned.some((document) => document.id === one),
    );
    const data = { chatId: input.chat_id, ...protection, text, documentIds, skills, model, writer };
    const unsent = await db.unsentMessage.upsert({
      where: { id },
      create: { id, userId: actor.id, ...data },
      update: data,
    });
    if (before?.matterId && matter && before.matterId !== matter.id) {
      // The wrong matter was chosen at first. Nothing has been done with these under it.
      await db.document.updateMany({
        where: {
          id: { in: documentIds },
          matterId: before.matterId,
          messages: { none: {} },
          tableCells: { none: {} },
        },
        data: { matterId: matter.id },
      });
    }
    await bringUnder(db, documentIds, protection);
    return {
      result: await presentUnsent(ctx, unsent),
      events: loosening({ resourceType: "unsent_message", resourceId: id }, { from, to }),
    };
  },
});

/** For a message that is being sent. Returns the tier that its chat must take. */
export async function endUnsent(ctx: Context, id: string, claim: Claim): Promise<number | null> {
  const unsent = await lockOwnUnsent(ctx, id);
  if (unsent && !hasUnseenText(unsent, claim)) {
    await ctx.db.unsentMessage.delete({ where: { id }, select: { id: true } });
  }
  return unsent?.tierFloor ?? null;
}

function hasUnseenText(stored: UnsentMessage, { text, writer, seen_at }: Claim): boolean {
  if (!writer || stored.writer === writer) return false;
  return stored.updatedAt.toISOString() !== seen_at && stored.text !== text;
}

async function lockOwnUnsent({ db, actor }: Context, id: string): Promise<UnsentMessage | null> {
  await takeLock(db, `unsent:${id}`);
  const unsent = await db.unsentMessage.findUnique({ where: { id } });
  if (unsent && unsent.userId !== actor.id) throw notFound("message");
  return unsent;
}

async function presentUnsent({ db }: Context, unsent: UnsentMessage): Promise<UnsentView> {
  const { id, documentIds, text, model } = unsent;
  const documents = await db.document.findMany({
    where: { id: { in: documentIds } },
    select: DOCUMENT_FACTS,
  });
  documents.sort((a, b) => documentIds.indexOf(a.id) - documentIds.indexOf(b.id));
  return {
    id,
    chat_id: unsent.chatId,
    matter_id: unsent.matterId,
    minimum_inference_tier: unsent.tierFloor,
    text,
    documents: documents.map(presentDocument),
    skills: skills.parse(unsent.skills),
    model,
    saved_at: unsent.updatedAt.toISOString(),
  };
}
