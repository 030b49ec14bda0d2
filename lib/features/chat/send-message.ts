import { z } from "zod";
import {
  type DocumentFacts,
  MAX_DOCUMENTS_PER_MESSAGE,
  requireOwnDocuments,
} from "@/lib/features/documents/document";
import { requireKnownModel } from "@/lib/features/models/clear-model";
import { skillRef } from "@/lib/features/skills/resolve-skill";
import { type Context, defineCommand } from "@/lib/operation/define";
import { id, messageText, skillInputs } from "@/lib/operation/inputs";
import { MAX_SKILLS_PER_MESSAGE } from "@/lib/prompt/assemble";
import { splitSlashCommand } from "@/lib/prompt/slash";
import { strictestTier } from "@/lib/prompt/tiers";
import {
  type Attachment,
  authorizeAttachments,
  type RequestedSkill,
  withSlashCommand,
} from "./attachments";
import { beginAnswer, nextPosition } from "./begin-answer";
import { takeDocumentFloors } from "./chat-floor";
import { presentMessage } from "./message";
import { chatEvent, lockOwnChat } from "./own-chat";
import { storeMessage } from "./store-message";
import { endUnsent } from "./unsent";

const TITLE_LENGTH = 60;

const attachedSkill = z
  .strictObject({ id: id.optional(), slug: skillRef.optional(), inputs: skillInputs })
  .refine((skill) => Boolean(skill.id) !== Boolean(skill.slug), "Give either an id or a slug.")
  .transform(({ id, slug = "", inputs }): RequestedSkill => ({
    ref: id ?? slug,
    inputs,
    attachedBy: "picked",
  }));

/** Returns as soon as the question is stored. followAnswer gives the answer. */
export const sendMessage = defineCommand({
  limit: "model_calls",
  input: z
    .strictObject({
      chat_id: id,
      content: messageText,
      attached_skills: z.array(attachedSkill).max(MAX_SKILLS_PER_MESSAGE).default([]),
      file_ids: z.array(id).max(MAX_DOCUMENTS_PER_MESSAGE).default([]),
      model: z.string().nullish(),
      /** The browser's saved copy, which ends here. */
      unsent_id: id.optional(),
    })
    .refine(
      ({ content, attached_skills, file_ids }) =>
        content.trim() !== "" || attached_skills.length + file_ids.length > 0,
      { path: ["content"], error: "Type a message." },
    ),
  async authorize(ctx, { chat_id, content, attached_skills, file_ids, model }) {
    const chat = await lockOwnChat(ctx, chat_id);
    await requireKnownModel(ctx.db, model);
    const requested = await withSlashCommand(ctx, content, attached_skills);
    const attachments = await authorizeAttachments(ctx, requested);
    const ids = [...file_ids, ...(await namedByInputs(ctx, chat.id, attachments))];
    return { chat, attachments, documents: await requireOwnDocuments(ctx, ids) };
  },
  async run(ctx, { content, model, unsent_id }, { chat: before, attachments, documents }) {
    const { db } = ctx;
    const position = await nextPosition(db, before.id);
    const unsentTier = unsent_id ? await endUnsent(ctx, unsent_id) : null;
    await takeDocumentFloors(db, before, documents);
    const question = await storeMessage(
      db,
      { chatId: before.id, position, role: "user", content, status: "complete" },
      attachments,
      documents,
    );
    const asked = attachments.filter(({ attachedBy }) => attachedBy !== "always");
    const chat = await db.chat.update({
      where: { id: before.id },
      data: {
        title: before.title || titleFrom(content, asked, documents),
        model: model || undefined,
        ownFloor: strictestTier([before.ownFloor, unsentTier]),
        updatedAt: new Date(),
        archivedAt: null,
      },
    });
    await recordUse(ctx, asked);

    const asking = { chat, question, position: position + 1, attachments };
    const { answer, details, start } = await beginAnswer(ctx, asking);
    const file_ids = documents.map(({ id }) => id);
    return {
      result: { question: presentMessage(question), answer },
      events: [chatEvent("chat.message_sent", chat.id, { ...details, file_ids })],
      afterCommit: start,
    };
  },
});

/** An input whose value is the id of one of the actor's files attaches it, if the chat lacks it. */
async function namedByInputs(
  { db, actor }: Context,
  chatId: string,
  attachments: Attachment[],
): Promise<string[]> {
  const values = attachments.flatMap(({ inputs }) => Object.values(inputs));
  const ids = values.flatMap((value) => id.safeParse(value).data ?? []);
  if (ids.length === 0) return [];
  const named = await db.document.findMany({
    where: {
      id: { in: ids },
      userId: actor.id,
      messages: { none: { message: { chatId, superseded: false } } },
    },
    select: { id: true },
  });
  return named.map((document) => document.id);
}

function titleFrom(message: string, asked: Attachment[], documents: DocumentFacts[]): string {
  const invoked = asked.some(({ attachedBy }) => attachedBy === "slash");
  const typed = (invoked ? splitSlashCommand(message)?.rest : message)?.trim();
  const text = typed || [asked[0]?.skill.title, documents[0]?.name].filter(Boolean).join(": ");
  const characters = [...text.slice(0, 1000).replace(/\s+/g, " ")];
  const title = characters.slice(0, TITLE_LENGTH).join("").toWellFormed();
  return characters.length > TITLE_LENGTH ? `${title.trimEnd()}…` : title;
}

async function recordUse({ db, actor }: Context, attachments: Attachment[]): Promise<void> {
  const [userId, lastUsedAt] = [actor.id, new Date()];
  for (const skillId of attachments.map(({ skill }) => skill.id).sort()) {
    await db.skillUse.upsert({
      where: { userId_skillId: { userId, skillId } },
      create: { userId, skillId, lastUsedAt },
      update: { lastUsedAt },
    });
  }
}
