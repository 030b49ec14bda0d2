import { z } from "zod";
import { testsWanting } from "@/lib/features/library/evidence/standing";
import type { VisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { needsReview, teamsOf } from "@/lib/features/library/skills/publication";
import type { Db } from "@/lib/server/database";
import { remainingReviewers } from "./remaining-reviewers";
import { reviewSummary } from "./review";

/** Where a skill stands between its editors and its users. Only its editors are told. */
export const reviewState = z.object({
  required: z.boolean(),
  held: z.boolean().describe("Some of those it is meant for are waiting for its first approval."),
  published_revision: z.int(),
  differs: z.boolean().describe("The latest revision has other text than the one in use."),
  tests_wanting: z
    .string()
    .nullable()
    .describe("Why the latest revision could not be approved yet."),
  latest_review: reviewSummary.pick({ id: true, status: true, revision: true }).nullable(),
  reviewers_gone: z
    .boolean()
    .describe("It is pending, but nobody who was asked can still open it."),
});

type ReviewState = z.output<typeof reviewState>;

export async function reviewStateOf(db: Db, skill: VisibleSkill): Promise<ReviewState | null> {
  if (!skill.can.edit) return null;
  const number = { select: { number: true, digest: true } } as const;
  const { headRevision, publishedRevision, reviews } = await db.skill.findUniqueOrThrow({
    where: { id: skill.id },
    select: {
      headRevision: number,
      publishedRevision: number,
      reviews: { include: { revision: number }, orderBy: { id: "desc" }, take: 1 },
    },
  });
  const [latest] = reviews;
  return {
    required: await needsReview(db, skill),
    held: skill.heldBack || skill.shares.some(({ held }) => held),
    published_revision: publishedRevision.number,
    differs: headRevision.digest !== publishedRevision.digest,
    tests_wanting: await testsWanting(db, skill.headRevisionId, await teamsOf(db, skill)),
    latest_review: latest
      ? { id: latest.id, status: latest.status, revision: latest.revision.number }
      : null,
    reviewers_gone:
      latest?.status === "pending" && (await remainingReviewers(db, latest.id)).length === 0,
  };
}
