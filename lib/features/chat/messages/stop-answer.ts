import { z } from "zod";
import { eventOfAnswer } from "@/lib/features/chat/chats/own-chat";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { LiveAnswer } from "./live-answer";

const CHAT_ANSWER_STOPPED = auditAction("chat.answer_stopped", "Stopped an answer");

export const stopAnswer = defineCommand({
  summary: "Stop an answer if it is still being written, keeping its text",
  route: "POST /messages/{message_id}/stop",
  input: z.strictObject({ message_id: id }),
  output: nothing,
  authorize: (ctx, { message_id }) => requireOwnAnswer(ctx, message_id),
  async run({ db }, _input, answer) {
    const { count } = await db.message.updateMany({
      where: { id: answer.id, status: "streaming" },
      data: { status: "stopped" },
    });
    return {
      result: null,
      events: count > 0 ? [eventOfAnswer(CHAT_ANSWER_STOPPED, answer)] : [],
      afterCommit: () => LiveAnswer.find(answer.id)?.stop.abort(),
    };
  },
});
