import { z } from "zod";
import { forbidden } from "@/lib/core/errors";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { lockReview, refuseUnlessPending, reviewEvent } from "./review";

export const withdrawReview = defineCommand({
  input: z.strictObject({ review_id: id }),
  async authorize(ctx, { review_id }) {
    const review = await lockReview(ctx, review_id);
    if (!review.as.editor) throw forbidden("Only the skill’s editors can withdraw a review.");
    return review;
  },
  async run({ db, actor }, _input, review) {
    refuseUnlessPending(review);
    await db.review.update({
      where: { id: review.id },
      data: { status: "withdrawn", decidedById: actor.id, decidedAt: new Date() },
    });
    return { result: null, events: [reviewEvent("review.withdrawn", review)] };
  },
});
