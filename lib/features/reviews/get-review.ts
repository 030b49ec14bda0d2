import { z } from "zod";
import { presentComment, WITH_COMMENTS } from "@/lib/features/comments/comment";
import { compare, NOTHING } from "@/lib/features/history/comparison";
import { findVisibleSkill } from "@/lib/features/skills/guarded-skill";
import { teamsOf } from "@/lib/features/skills/publication";
import { loadRevision } from "@/lib/features/skills/revisions";
import { testEvidence } from "@/lib/features/test-bench/review-evidence";
import { testsWanting } from "@/lib/features/test-bench/standing";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { parseSkill, readiness, titleOf } from "@/lib/skill-file";
import { presentAttestation, WITH_SIGNATORIES } from "./attestation";
import { remainingReviewers } from "./remaining-reviewers";
import { conflictedPeople, findReview, lastApprovedBefore } from "./review";

/** Everything that a reviewer needs: the redline, the checklist, the tests, the attestation and the comments. */
export const getReview = defineQuery({
  input: z.object({ review_id: id }),
  authorize: (ctx, { review_id }) => findReview(ctx, review_id),
  async run(ctx, _input, { id, as, skill }) {
    const { db, actor } = ctx;
    const review = await db.review.findUniqueOrThrow({
      where: { id },
      include: { ...WITH_SIGNATORIES, ...WITH_COMMENTS, reviewers: { include: { user: true } } },
    });
    const revision = await loadRevision(db, review.revisionId);
    const approved = await lastApprovedBefore(db, revision);
    const before = approved ? await loadRevision(db, approved.id) : NOTHING;
    const conflicted = await conflictedPeople(db, revision, review.submitterId);
    const parsed = parseSkill(revision.source);
    const pending = review.status === "pending";
    const remaining = pending ? await remainingReviewers(db, id) : [];

    return {
      ...presentAttestation(review),
      id,
      status: review.status,
      title: titleOf(parsed.fields),
      /** Null for a reviewer who has no other access to the skill. */
      skill_id: (await findVisibleSkill(ctx, review.skillId))?.id ?? null,
      reviewers: review.reviewers.map(({ user }) => ({
        id: user.id,
        name: user.displayName,
        /** False once it is closed, and for someone who has lost access or left. */
        awaited: remaining.includes(user.id),
      })),
      compared_with: approved?.number ?? null,
      changes: await compare(db, before, revision),
      checklist: readiness(parsed, revision.files).map(({ label, advice }) => ({
        label,
        advice: advice?.message ?? null,
      })),
      tests: await testEvidence(db, revision, approved),
      /** Why it cannot be approved yet. */
      tests_wanting: pending ? await testsWanting(db, revision.id, await teamsOf(db, skill)) : null,
      comments: review.comments.map(presentComment),
      can: {
        decide: pending && as.reviewer,
        approve: pending && as.reviewer && !conflicted.has(actor.id),
        withdraw: pending && as.editor,
      },
    };
  },
});

export type ReviewDetail = ResultOf<typeof getReview>;
