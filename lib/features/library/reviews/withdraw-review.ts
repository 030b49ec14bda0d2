import { z } from "zod";
import { forbidden } from "@/lib/core/errors";
import { withdrawReviews } from "@/lib/features/library/skills/publication";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { lockReview, refuseUnlessPending, reviewEvent } from "./review";

const REVIEW_WITHDRAWN = auditAction("review.withdrawn", "Withdrew a review");

export const withdrawReview = defineCommand({
  summary: "Withdraw a pending review",
  route: "DELETE /reviews/{review_id}",
  input: z.strictObject({ review_id: id }),
  output: nothing,
  async authorize(ctx, { review_id }) {
    const review = await lockReview(ctx, review_id);
    if (!review.as.editor) throw forbidden("Only the skill’s editors can withdraw a review.");
    return review;
  },
  async run({ db, actor }, _input, review) {
    refuseUnlessPending(review);
    await withdrawReviews(db, { id: review.id }, actor.id);
    return { result: null, events: [reviewEvent(REVIEW_WITHDRAWN, review)] };
  },
});
