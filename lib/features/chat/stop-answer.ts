import { z } from "zod";
import { requireOwnAnswer } from "@/lib/features/protection/own-sources";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { LiveAnswer } from "./live-answer";
import { chatEvent } from "./own-chat";

/** Keeps what has been written so far. Stopping a finished answer does nothing. */
export const stopAnswer = defineCommand({
  input: z.strictObject({ message_id: id }),
  authorize: (ctx, { message_id }) => requireOwnAnswer(ctx, message_id),
  async run({ db }, _input, answer) {
    const { count } = await db.message.updateMany({
      where: { id: answer.id, status: "streaming" },
      data: { status: "stopped" },
    });
    const stopped = chatEvent("chat.answer_stopped", answer.chatId, { answer_id: answer.id });
    return {
      result: null,
      events: count > 0 ? [stopped] : [],
      afterCommit: () => LiveAnswer.find(answer.id)?.stop.abort(),
    };
  },
});
