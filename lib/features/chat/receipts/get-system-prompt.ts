import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { defineQuery, id, plainText } from "@/lib/server/operation";

/** It holds the person's inputs, so an auditor gets only its digest. */
export const getSystemPrompt = defineQuery({
  summary: "Read an answer’s system prompt, exactly as it was sent",
  route: "GET /messages/{message_id}/prompt",
  input: z.object({ message_id: id }),
  output: plainText,
  authorize: (ctx, { message_id }) => requireOwnAnswer(ctx, message_id),
  async run({ db }, _input, answer) {
    const receipt = await db.receipt.findUnique({ where: { messageId: answer.id } });
    if (!receipt) throw notFound("prompt");
    return { text: receipt.systemPrompt };
  },
});
