import { z } from "zod";
import { commentInput, insertComment } from "@/lib/features/library/comments/comment";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findReview, reviewEvent } from "./review";

export const commentOnReview = defineCommand({
  once: true,
  input: z.strictObject({ review_id: id, ...commentInput }),
  authorize: (ctx, { review_id }) => findReview(ctx, review_id),
  async run(ctx, input, review) {
    const comment = await insertComment(ctx, { reviewId: review.id }, input);
    const commented = reviewEvent("review.commented", review, { comment_id: comment.id });
    return { result: comment, events: [commented] };
  },
});
