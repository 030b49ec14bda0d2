import { loadActor } from "@/lib/server/access/actor";
import { skillAbilities } from "@/lib/server/access/skill-policy";
import type { Db } from "@/lib/server/database";

/** The ids of those who were asked and can still open a pending review. */
export async function remainingReviewers(db: Db, reviewId: string): Promise<string[]> {
  const { reviewers, skill } = await db.review.findUniqueOrThrow({
    where: { id: reviewId },
    select: { reviewers: true, skill: { include: { shares: true } } },
  });
  const remaining: string[] = [];
  for (const { userId, guest } of reviewers) {
    const reviewer = await loadActor(db, userId);
    if (reviewer && (guest || skillAbilities(reviewer, skill).view)) remaining.push(userId);
  }
  return remaining;
}
