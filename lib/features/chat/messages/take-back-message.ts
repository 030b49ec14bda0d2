import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { chatEvent, lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import { auditAction, defineCommand, id } from "@/lib/server/operation";
import { lastMessageId, refuseIfMovedOn, wasNeverSent } from "./attempts";
import { lastQuestion, messageView, presentMessage } from "./message";

const CHAT_MESSAGE_TAKEN_BACK = auditAction(
  "chat.message_taken_back",
  "Took back an unsent message",
);

/** Without this, one document that is too long would block every later message. */
export const takeBackMessage = defineCommand({
  summary: "Take back a chat’s last question, if it was refused and never sent",
  route: "POST /chats/{chat_id}/take-back",
  input: z.strictObject({ chat_id: id, last_message_id: lastMessageId }),
  output: messageView,
  authorize: (ctx, { chat_id }) => lockOwnChat(ctx, chat_id),
  async run({ db }, { last_message_id }, chat) {
    const chatId = chat.id;
    await refuseIfMovedOn(db, chatId, last_message_id);
    const question = await lastQuestion(db, chatId);
    if (!question || !(await wasNeverSent(db, question))) {
      throw conflict("already_sent", "Only a message that was never sent can be taken back.");
    }
    const shown = { chatId, position: { gte: question.position }, superseded: false };
    await db.message.updateMany({ where: shown, data: { superseded: true } });
    const takenBack = chatEvent(CHAT_MESSAGE_TAKEN_BACK, chat, { user_message_id: question.id });
    return { result: presentMessage(question), events: [takenBack] };
  },
});
