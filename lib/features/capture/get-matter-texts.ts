import { z } from "zod";
import type { Sources } from "@/lib/confidentiality/types";
import { requireOwnAnswer } from "@/lib/features/chat/own-chat";
import { requireOwnDocuments } from "@/lib/features/documents/document";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";

/** A message this long is probably a pasted document, so copying from it counts too. */
const PASTED_DOCUMENT_LENGTH = 1500;

/** What the confidentiality check compares a skill with: the caller's own chats, or a playbook. */
export const getMatterTexts = defineQuery({
  input: z.object({ message_ids: z.array(id).max(100).default([]), playbook_id: id.optional() }),
  async authorize(ctx, { message_ids, playbook_id }) {
    await requireOwnDocuments(ctx, playbook_id ? [playbook_id] : []);
    return Promise.all(message_ids.map(async (one) => (await requireOwnAnswer(ctx, one)).chatId));
  },
  async run({ db }, { playbook_id }, chatIds): Promise<Sources> {
    const inChats = { chatId: { in: chatIds } };
    const messages = await db.message.findMany({ where: inChats, include: { skills: true } });
    const documents = await db.document.findMany({
      where: { messages: { some: { message: inChats } } },
      select: { name: true, text: true },
    });
    const playbook = playbook_id
      ? await db.document.findMany({ where: { id: playbook_id }, select: { text: true } })
      : [];

    const inputs = messages.flatMap(({ skills }) =>
      skills.flatMap(({ inputs }) => Object.values(inputs ?? {})),
    );
    const given = [
      ...messages.filter(({ role }) => role === "user").map(({ content }) => content),
      ...inputs.map((value) => (typeof value === "string" ? value : JSON.stringify(value))),
    ];
    const isLong = (text: string): boolean => text.length >= PASTED_DOCUMENT_LENGTH;
    return {
      messages: [
        ...given.filter((text) => !isLong(text)),
        ...messages.filter(({ role }) => role === "assistant").map(({ content }) => content),
        ...documents.map(({ name }) => name),
        // A playbook is meant to be copied, so only the names and figures in it count.
        ...playbook.map(({ text }) => text),
      ],
      documents: [...given.filter(isLong), ...documents.map(({ text }) => text)],
    };
  },
});
