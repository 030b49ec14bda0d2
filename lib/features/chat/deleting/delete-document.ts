import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import {
  FILE_DELETED,
  fileEvent,
  requireOwnDocuments,
} from "@/lib/features/chat/documents/document";
import { emptySavedDrafts } from "@/lib/features/library/drafts/empty-saved-drafts";
import { defineCommand, id, nothing } from "@/lib/server/operation";
import { eraseChat } from "./delete-chat";

/**
 * Answers and receipts quote a document, so it cannot go without the chats that used it.
 * A message that was taken back has not used it.
 */
export const deleteDocument = defineCommand({
  summary: "Delete a document for good",
  route: "DELETE /files/{file_id}",
  erases: true,
  input: z.strictObject({
    file_id: id,
    with_chats: z
      .union([z.boolean(), z.stringbool()])
      .default(false)
      .describe("Also deletes the chats that used it. Otherwise they give 409 document_in_use."),
  }),
  output: nothing,
  authorize: (ctx, { file_id }) => requireOwnDocuments(ctx, [file_id]),
  async run(ctx, { file_id, with_chats }) {
    const chats = await ctx.db.chat.findMany({
      where: {
        messages: { some: { superseded: false, documents: { some: { documentId: file_id } } } },
      },
      orderBy: { id: "asc" },
    });
    if (chats.length > 0 && !with_chats) {
      const detail = "Chats have used this document. Set with_chats to delete them with it.";
      throw conflict("document_in_use", detail);
    }
    const events = [];
    for (const chat of chats) {
      await lockOwnChat(ctx, chat.id);
      events.push(await eraseChat(ctx.db, chat.id));
    }
    await ctx.db.messageDocument.deleteMany({ where: { documentId: file_id } });
    await ctx.db.document.delete({ where: { id: file_id }, select: { id: true } });
    await emptySavedDrafts(ctx.db, [file_id]);
    return { result: null, events: [...events, fileEvent(FILE_DELETED, { id: file_id })] };
  },
});
