import { z } from "zod";
import { changedFields } from "@/lib/audit/event";
import { defineCommand } from "@/lib/operation/define";
import { displayName, id, tier } from "@/lib/operation/inputs";
import { chatEvent, lockOwnChat, presentChat } from "./own-chat";

export const updateChat = defineCommand({
  input: z.strictObject({
    chat_id: id,
    title: displayName.optional(),
    archived: z.boolean().optional(),
    minimum_inference_tier: tier.nullish(),
  }),
  authorize: (ctx, { chat_id }) => lockOwnChat(ctx, chat_id),
  async run({ db }, { title, archived, minimum_inference_tier: ownFloor }, before) {
    const archiving = archived ?? before.archivedAt !== null;
    const archivedAt = archiving ? (before.archivedAt ?? new Date()) : null;
    const chat = await db.chat.update({
      where: { id: before.id },
      data: { title, archivedAt, ownFloor },
    });

    const now = presentChat(chat);
    const changed_fields = changedFields(presentChat(before), now);
    const details = { changed_fields, minimum_inference_tier: chat.ownFloor };
    const updated = chatEvent("chat.updated", chat.id, details);
    return { result: now, events: changed_fields.length > 0 ? [updated] : [] };
  },
});
