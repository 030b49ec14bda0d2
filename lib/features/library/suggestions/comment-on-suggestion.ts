import { z } from "zod";
import { commentInput, insertComment } from "@/lib/features/library/comments/comment";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findSuggestion, suggestionEvent } from "./suggestion";

export const commentOnSuggestion = defineCommand({
  once: true,
  input: z.strictObject({ suggestion_id: id, ...commentInput }),
  authorize: (ctx, { suggestion_id }) => findSuggestion(ctx, suggestion_id),
  async run(ctx, input, suggestion) {
    const comment = await insertComment(ctx, { suggestionId: suggestion.id }, input);
    const commented = suggestionEvent("suggestion.commented", suggestion, {
      comment_id: comment.id,
    });
    return { result: comment, events: [commented] };
  },
});
