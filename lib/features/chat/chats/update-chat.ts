import { z } from "zod";
import { lockOwnMatter, moveChat } from "@/lib/features/chat/matters/matter";
import { loosening, settleTier, tierChange } from "@/lib/features/library/protection/loosening";
import { changedFields } from "@/lib/server/audit/event";
import { auditAction, defineCommand, displayName, id } from "@/lib/server/operation";
import { chatEvent, chatSummary, lockOwnChat, presentChat, presentOpenChat } from "./own-chat";

const CHAT_UPDATED = auditAction("chat.updated", "Changed a chat");

export const updateChat = defineCommand({
  summary: "Rename or archive a chat, or change its tier or matter",
  route: "PATCH /chats/{chat_id}",
  input: z.strictObject({
    chat_id: id,
    title: displayName.optional(),
    archived: z.boolean().optional(),
    ...tierChange,
    matter_id: id.nullish(),
  }),
  output: chatSummary,
  authorize: async (ctx, { chat_id, matter_id }) => ({
    matter: matter_id ? await lockOwnMatter(ctx, matter_id) : null,
    before: await lockOwnChat(ctx, chat_id),
  }),
  async run(ctx, { title, archived, matter_id, ...asked }, { matter, before }) {
    const { db } = ctx;
    const ownFloor = settleTier(before.ownFloor, asked);
    if (matter_id !== undefined) await moveChat(ctx, before, matter);
    const archiving = archived ?? before.archivedAt !== null;
    const archivedAt = archiving ? (before.archivedAt ?? new Date()) : null;
    const chat = await db.chat.update({
      where: { id: before.id },
      data: { title, archivedAt, ownFloor },
    });

    const changed_fields = changedFields(presentChat(before), presentChat(chat));
    const details = { changed_fields, minimum_inference_tier: chat.ownFloor };
    const updated = chatEvent(CHAT_UPDATED, chat, details);
    const tiers = { from: before.ownFloor, to: ownFloor };
    const loosened = loosening({ resourceType: "chat", resourceId: chat.id }, tiers);
    return {
      result: await presentOpenChat(db, chat),
      events: changed_fields.length > 0 ? [updated, ...loosened] : [],
    };
  },
});
