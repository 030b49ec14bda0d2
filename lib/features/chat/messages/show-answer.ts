import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { eventOfAnswer, lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { showOnly } from "./attempts";
import { refuseWhileAnswering } from "./begin-answer";

const CHAT_ANSWER_SHOWN = auditAction("chat.answer_shown", "Chose among a question’s answers");

export const showAnswer = defineCommand({
  summary: "Show another of a question’s answers, so that the chat goes on from it",
  route: "POST /messages/{message_id}/show",
  input: z.strictObject({ message_id: id }),
  output: nothing,
  async authorize(ctx, { message_id }) {
    const answer = await requireOwnAnswer(ctx, message_id);
    await lockOwnChat(ctx, answer.chatId);
    return answer;
  },
  async run({ db }, _input, answer) {
    await refuseWhileAnswering(db, answer.chatId);
    if (answer.content === "") throw conflict("empty_answer", "This answer has no text to show.");
    await showOnly(db, answer);
    return { result: null, events: [eventOfAnswer(CHAT_ANSWER_SHOWN, answer)] };
  },
});
