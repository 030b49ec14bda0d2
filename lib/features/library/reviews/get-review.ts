import { z } from "zod";
import { parseSkill, readiness, titleOf } from "@/lib/core/skill-file";
import { presentComment, WITH_COMMENTS } from "@/lib/features/library/comments/comment";
import { testEvidenceOf } from "@/lib/features/library/evidence/review-evidence";
import { testsWanting } from "@/lib/features/library/evidence/standing";
import { compare, type Comparison, NOTHING } from "@/lib/features/library/history/comparison";
import { presentAttestation, WITH_SIGNATORIES } from "@/lib/features/library/skills/attestation";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { isApproved, teamsOf } from "@/lib/features/library/skills/publication";
import { loadRevision, type RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import type { Db, Revision } from "@/lib/server/database";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { type EarlierReview, earlierReviews } from "./earlier-reviews";
import { remainingReviewers } from "./remaining-reviewers";
import { conflictedPeople, findReview } from "./review";
import { baseOf, lastDecidedBefore } from "./review-base";

/** Everything that a reviewer needs: the redline, the checklist, the tests, the attestation and the comments. */
export const getReview = defineQuery({
  route: "GET /reviews/{review_id}",
  input: z.object({ review_id: id }),
  authorize: (ctx, { review_id }) => findReview(ctx, review_id),
  async run(ctx, _input, { id, as, skill }) {
    const { db, actor } = ctx;
    const review = await db.review.findUniqueOrThrow({
      where: { id },
      include: { ...WITH_SIGNATORIES, ...WITH_COMMENTS, reviewers: { include: { user: true } } },
    });
    const revision = await loadRevision(db, review.revisionId);
    const base = await baseOf(db, review, revision);
    const approved = base && (await approvalUnder(db, base));
    const earlier = await earlierReviews(db, review, revision, approved);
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
      /** The repository and commit of a git source's update, which nobody submits or attests. */
      git_origin: skill.library === null ? null : revision.importedFrom,
      reviewers: review.reviewers.map(({ user }) => ({
        id: user.id,
        name: user.displayName,
        /** False once it is closed, and for someone who has lost access or left. */
        awaited: remaining.includes(user.id),
      })),
      compared_with: base?.number ?? null,
      /** Approving it takes that revision out of use. */
      replaces_base: pending && base?.id === skill.publishedRevisionId && !skill.heldBack,
      changes: await compare(db, base ? await loadRevision(db, base.id) : NOTHING, revision),
      /** Where the redline starts from unapproved text, an approval covers more than it marks. */
      whole: base && base.id !== approved?.id ? await compare(db, NOTHING, revision) : null,
      since_refusal: await sinceRefusal(db, revision, base, earlier),
      earlier_reviews: earlier,
      checklist: readiness(parsed, revision.files).map(({ label, advice }) => ({
        label,
        advice: advice?.message ?? null,
      })),
      tests: await testEvidenceOf(db, revision, { base, approved }),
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
  discloses: ({ id, skill }) => fetched(skill, { part: "changes", review_id: id }),
});

export type ReviewDetail = ResultOf<typeof getReview>;

/** The base itself if it is approved, or else the nearest approved revision before it. */
async function approvalUnder(db: Db, base: Revision): Promise<Revision | null> {
  return (await isApproved(db, base.id)) ? base : lastDecidedBefore(db, base, "approved");
}

/** What was done about the latest refusal, unless the main redline shows just that. */
async function sinceRefusal(
  db: Db,
  revision: RevisionWithFiles,
  base: Revision | null,
  earlier: EarlierReview[],
): Promise<{ revision: number; changes: Comparison } | null> {
  const last = earlier.find(({ status }) => status !== "withdrawn");
  if (last?.status !== "changes_requested" || last.same_text || last.revision === base?.number) {
    return null;
  }
  const refused = await db.revision.findFirstOrThrow({
    where: { skillId: revision.skillId, number: last.revision },
    include: { files: true },
  });
  return { revision: refused.number, changes: await compare(db, refused, revision) };
}
