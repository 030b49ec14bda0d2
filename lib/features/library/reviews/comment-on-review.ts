import { z } from "zod";
import { commentInput, insertComment } from "@/lib/features/library/comments/comment";
import { auditAction } from "@/lib/server/audit/audit-action";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findReview, reviewEvent } from "./review";

const REVIEW_COMMENTED = auditAction("review.commented", "Commented on a review");

export const commentOnReview = defineCommand({
  route: "POST /reviews/{review_id}/comments",
  status: 201,
  once: true,
  input: z.strictObject({ review_id: id, ...commentInput }),
  authorize: (ctx, { review_id }) => findReview(ctx, review_id),
  async run(ctx, input, review) {
    const comment = await insertComment(ctx, { reviewId: review.id }, input);
    const commented = reviewEvent(REVIEW_COMMENTED, review, { comment_id: comment.id });
    return { result: comment, events: [commented] };
  },
});
