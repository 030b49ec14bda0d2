import { z } from "zod";
import { requireOwnDocuments } from "@/lib/features/chat/documents/document";
import { textsOfMaterial } from "@/lib/features/library/confidentiality/own-material";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { defineQuery, id } from "@/lib/server/operation";

export const getMatterTexts = defineQuery({
  summary: "Get the texts of your own chats or playbook, to check a skill against",
  input: z.object({ message_ids: z.array(id).max(100).default([]), playbook_id: id.optional() }),
  output: z.object({ messages: z.array(z.string()), documents: z.array(z.string()) }),
  async authorize(ctx, { message_ids, playbook_id }) {
    await requireOwnDocuments(ctx, playbook_id ? [playbook_id] : []);
    return Promise.all(message_ids.map(async (one) => (await requireOwnAnswer(ctx, one)).chatId));
  },
  run: ({ db }, { playbook_id }, chatIds) =>
    textsOfMaterial(db, {
      chatIds,
      documentIds: [],
      playbookIds: playbook_id ? [playbook_id] : [],
    }),
});
