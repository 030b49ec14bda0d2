import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { defineQuery } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";

/** Exactly as it was sent. It holds the person's inputs, so an auditor gets only its digest. */
export const getSystemPrompt = defineQuery({
  input: z.object({ message_id: id }),
  authorize: (ctx, { message_id }) => requireOwnAnswer(ctx, message_id),
  async run({ db }, _input, answer) {
    const receipt = await db.receipt.findUnique({ where: { messageId: answer.id } });
    if (!receipt) throw notFound("prompt");
    return { text: receipt.systemPrompt, sha256: receipt.promptSha256 };
  },
});
