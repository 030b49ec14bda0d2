import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { chatEvent, lockOwnChat } from "@/lib/features/chat/chats/own-chat";
import { requireKnownModel } from "@/lib/features/chat/models/clear-model";
import { auditAction, defineCommand, id } from "@/lib/server/operation";
import { authorizeAttachments, type RequestedSkill } from "./attachments";
import { hideFailedAttempts, lastMessageId, refuseIfMovedOn } from "./attempts";
import { beginAnswer, nextPosition } from "./begin-answer";
import { lastQuestion, messageView, presentMessage } from "./message";

const CHAT_ANSWER_RETRIED = auditAction("chat.answer_retried", "Retried an answer");

export const retryAnswer = defineCommand({
  summary: "Answer a chat’s last question again, with its skills as they are now",
  route: "POST /chats/{chat_id}/retry",
  limit: "model_calls",
  input: z.strictObject({
    chat_id: id,
    model: z.string().nullish(),
    last_message_id: lastMessageId,
  }),
  output: z.object({ answer: messageView }),
  async authorize(ctx, { chat_id, model, last_message_id }) {
    const chat = await lockOwnChat(ctx, chat_id);
    await refuseIfMovedOn(ctx.db, chat.id, last_message_id);
    await requireKnownModel(ctx.db, model);
    const question = await lastQuestion(ctx.db, chat.id);
    if (!question) throw conflict("nothing_to_retry", "This chat has no message to answer yet.");

    const { skills } = presentMessage(question);
    const requested = skills
      .filter(({ attached_by }) => attached_by !== "always")
      .map(({ id, inputs, attached_by }): RequestedSkill => ({
        ref: id,
        inputs,
        attachedBy: attached_by,
      }));
    // One that applied always may have been switched off since. If not, it keeps its inputs.
    const attachments = (await authorizeAttachments(ctx, requested)).map((attachment) => ({
      ...attachment,
      inputs: skills.find(({ id }) => id === attachment.skill.id)?.inputs ?? {},
    }));
    return { chat, question, attachments };
  },
  async run(ctx, { model }, { chat: { id }, question, attachments }) {
    const position = await nextPosition(ctx.db, id);
    await hideFailedAttempts(ctx.db, id);
    const chat = await ctx.db.chat.update({ where: { id }, data: { model: model || undefined } });
    const asking = { chat, question, position, attachments };
    const { answer, details, start } = await beginAnswer(ctx, asking);
    const retried = chatEvent(CHAT_ANSWER_RETRIED, chat, details);
    return { result: { answer }, events: [retried], afterCommit: start };
  },
});
