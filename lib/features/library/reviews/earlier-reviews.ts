import { z } from "zod";
import {
  commentView,
  presentComment,
  WITH_COMMENTS,
} from "@/lib/features/library/comments/comment";
import type { Review, Revision } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation";
import { reviewSummary } from "./review";
import { SHOWABLE } from "./review-base";

export const earlierReview = reviewSummary
  .pick({ id: true, revision: true, status: true, decided_by: true, decided_at: true })
  .extend({
    same_text: z.boolean().describe("It was of exactly the text that is under review now."),
    rolled_back: z.boolean().describe("It was approved, but people now have an earlier revision."),
    comments: z.array(commentView),
  });

export type EarlierReview = z.output<typeof earlierReview>;

/**
 * Newest first: each refusal, rollback and review with comments, back to the approval that this one
 * builds on. A refusal of the very same text is never too old.
 */
export async function earlierReviews(
  { db, actor }: Context,
  review: Review,
  { digest, number }: Revision,
  since: Revision | null,
): Promise<EarlierReview[]> {
  const between = { gt: since?.number ?? 0, lt: number };
  const reviews = await db.review.findMany({
    where: {
      skillId: review.skillId,
      id: { lt: review.id },
      revision: { ...SHOWABLE, OR: [{ number: { gte: since?.number ?? 0 } }, { digest }] },
      OR: [
        { status: "changes_requested" },
        { comments: { some: {} } },
        { status: "approved", revision: { number: between } },
      ],
    },
    include: {
      ...WITH_COMMENTS,
      decidedBy: true,
      revision: { select: { number: true, digest: true } },
    },
    orderBy: { id: "desc" },
  });
  return reviews.map(({ id, status, revision, decidedBy, decidedAt, comments }) => ({
    id,
    revision: revision.number,
    status,
    decided_by: decidedBy?.displayName ?? null,
    decided_at: decidedAt?.toISOString() ?? null,
    same_text: revision.digest === digest,
    rolled_back:
      status === "approved" && between.gt < revision.number && revision.number < between.lt,
    comments: comments.map((comment) => presentComment(comment, actor.id)),
  }));
}
