import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { chatEvent, lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { showOnly } from "./attempts";
import { refuseWhileAnswering } from "./begin-answer";

/** Puts an answer that a retry replaced back in its place. The chat then goes on from it. */
export const showAnswer = defineCommand({
  input: z.strictObject({ message_id: id }),
  async authorize(ctx, { message_id }) {
    const answer = await requireOwnAnswer(ctx, message_id);
    await lockOwnChat(ctx, answer.chatId);
    return answer;
  },
  async run({ db }, _input, answer) {
    await refuseWhileAnswering(db, answer.chatId);
    if (answer.content === "") throw conflict("empty_answer", "This answer has no text to show.");
    await showOnly(db, answer);
    const shown = chatEvent("chat.answer_shown", answer.chatId, { answer_id: answer.id });
    return { result: null, events: [shown] };
  },
});
