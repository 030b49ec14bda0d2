import { z } from "zod";
import { requireOwnAnswer } from "@/lib/features/protection/own-sources";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { notFound } from "@/lib/platform/errors";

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
