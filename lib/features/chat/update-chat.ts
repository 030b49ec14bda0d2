import { z } from "zod";
import { changedFields } from "@/lib/audit/event";
import { lockOwnMatter, moveChat } from "@/lib/features/matters/matter";
import { defineCommand } from "@/lib/operation/define";
import { displayName, id, tier } from "@/lib/operation/inputs";
import { chatEvent, lockOwnChat, presentChat } from "./own-chat";

export const updateChat = defineCommand({
  input: z.strictObject({
    chat_id: id,
    title: displayName.optional(),
    archived: z.boolean().optional(),
    minimum_inference_tier: tier.nullish(),
    matter_id: id.nullish(),
  }),
  authorize: async (ctx, { chat_id, matter_id }) => ({
    matter: matter_id ? await lockOwnMatter(ctx, matter_id) : null,
    before: await lockOwnChat(ctx, chat_id),
  }),
  async run(
    ctx,
    { title, archived, minimum_inference_tier: ownFloor, matter_id },
    { matter, before },
  ) {
    const { db } = ctx;
    if (matter_id !== undefined) await moveChat(ctx, before, matter);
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
