import { z } from "zod";
import { commentBody, insertComment } from "@/lib/features/comments/comment";
import { isApproved, publish, releaseHolds, teamsOf } from "@/lib/features/skills/publication";
import { requirePassingTests } from "@/lib/features/test-bench/standing";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import type { Db } from "@/lib/platform/database";
import { forbidden } from "@/lib/platform/errors";
import { isOverdue } from "./attestation";
import {
  conflictedPeople,
  lockReview,
  refuseUnlessPending,
  reviewEvent,
  type StoredReview,
} from "./review";

/** One reviewer's decision settles it. It concerns the submitted revision, and never a later one. */
export const decideReview = defineCommand({
  input: z.strictObject({
    review_id: id,
    decision: z.enum(["approve", "request_changes"]),
    comment: commentBody.nullish(),
  }),
  async authorize(ctx, { review_id, decision }) {
    const review = await lockReview(ctx, review_id);
    const conflicted = await conflictedPeople(ctx.db, review.revision, review.submitterId);
    if (decision === "approve" && conflicted.has(ctx.actor.id)) {
      throw forbidden("You cannot approve changes that you wrote or submitted.");
    }
    if (!review.as.reviewer) throw forbidden("Only those who were asked to review can decide.");
    return review;
  },
  async run(ctx, { decision, comment }, review) {
    refuseUnlessPending(review);
    if (decision === "approve") {
      await requirePassingTests(ctx.db, review.revisionId, await teamsOf(ctx.db, review.skill));
    }
    const status = decision === "approve" ? "approved" : "changes_requested";
    await ctx.db.review.update({
      where: { id: review.id },
      data: { status, decidedById: ctx.actor.id, decidedAt: new Date() },
    });
    if (comment) await insertComment(ctx, { reviewId: review.id }, { body: comment });

    const published = status === "approved" && (await putIntoUse(ctx.db, review));
    return {
      result: { id: review.id, status, revision: review.revision.number, published },
      events: [reviewEvent(`review.${status}`, review, { published })],
    };
  },
});

/** Returns whether users now get it. Where no review is required, they may be on a later one. */
async function putIntoUse(db: Db, { skill, revision }: StoredReview): Promise<boolean> {
  if (isOverdue(skill))
    await db.skill.update({ where: { id: skill.id }, data: { reviewBy: null } });
  const inUse = await db.revision.findUniqueOrThrow({
    where: { id: skill.publishedRevisionId },
    select: { id: true, number: true },
  });
  const isNewest = revision.number >= inUse.number;
  if (isNewest) await publish(db, skill, revision);
  if (isNewest || (await isApproved(db, inUse.id))) await releaseHolds(db, { skillId: skill.id });
  return isNewest;
}
