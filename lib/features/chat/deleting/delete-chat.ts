import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { chatEvent, lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import { FILE_DELETED, fileEvent } from "@/lib/features/chat/documents/document";
import { isStillStreaming } from "@/lib/features/chat/messages/message";
import { emptySavedDrafts } from "@/lib/features/library/drafts/empty-saved-drafts";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Db } from "@/lib/server/database";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";

const CHAT_DELETED = auditAction("chat.deleted", "Deleted a chat");

export const deleteChat = defineCommand({
  summary: "Delete a chat for good, with its receipts and the documents that nothing else uses",
  route: "DELETE /chats/{chat_id}",
  erases: true,
  input: z.strictObject({ chat_id: id }),
  output: nothing,
  authorize: (ctx, { chat_id }) => lockOwnChat(ctx, chat_id),
  async run({ db }, { chat_id: chatId }) {
    const documents = await db.document.findMany({
      where: {
        messages: { some: { message: { chatId } }, every: { message: { chatId } } },
        tableCells: { none: {} },
        testAnswers: { none: {} },
      },
      select: { id: true },
    });
    const ids = documents.map((document) => document.id);
    const deleted = await eraseChat(db, chatId);
    await db.document.deleteMany({ where: { id: { in: ids } } });
    await emptySavedDrafts(db, ids);
    const files = documents.map((document) => fileEvent(FILE_DELETED, document));
    return { result: null, events: [deleted, ...files] };
  },
});

/** The caller holds the chat's lock. Its audit events stay, since they hold none of its text. */
export async function eraseChat(db: Db, chatId: string): Promise<NewAuditEvent> {
  const unfinished = await db.message.findMany({ where: { chatId, status: "streaming" } });
  if (unfinished.some(isStillStreaming)) {
    throw conflict("answer_in_progress", "An answer is still being written. Stop it first.");
  }
  await db.chat.delete({ where: { id: chatId } });
  await emptySavedDrafts(db, [chatId]);
  return chatEvent(CHAT_DELETED, { id: chatId });
}
