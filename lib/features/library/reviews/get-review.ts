import { z } from "zod";
import { parseSkill, readiness, titleOf } from "@/lib/core/skill-file";
import {
  commentView,
  presentComment,
  WITH_COMMENTS,
} from "@/lib/features/library/comments/comment";
import { testEvidence, testEvidenceOf } from "@/lib/features/library/evidence/review-evidence";
import { testsWanting } from "@/lib/features/library/evidence/standing";
import { compare, comparison, NOTHING } from "@/lib/features/library/history/comparison";
import { presentAttestation, WITH_SIGNATORIES } from "@/lib/features/library/skills/attestation";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { isApproved, teamsOf } from "@/lib/features/library/skills/publication";
import { loadRevision, type RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import type { Db, Revision } from "@/lib/server/database";
import { defineQuery, id, uuid } from "@/lib/server/operation";
import { type EarlierReview, earlierReview, earlierReviews } from "./earlier-reviews";
import { remainingReviewers } from "./remaining-reviewers";
import { conflictedPeople, findReview, reviewSummary } from "./review";
import { baseOf, lastDecidedBefore } from "./review-base";

const reviewer = z.object({
  id: uuid,
  name: z.string(),
  awaited: z.boolean().describe("False once it is closed, and for someone who has lost access."),
});

const reviewDetail = reviewSummary.extend({
  title: z.string(),
  skill_id: uuid.nullable().describe("Null for a reviewer who has no other access to the skill."),
  git_origin: z.string().nullable().describe("The repository and commit of a git source's update."),
  reviewers: z.array(reviewer),
  compared_with: z.int().nullable().describe("The revision that changes starts from."),
  replaces_base: z.boolean().describe("Approving it takes that revision out of use."),
  changes: comparison,
  whole: comparison
    .nullable()
    .describe("All that it approves, if changes starts from unapproved text."),
  since_refusal: z.object({ revision: z.int(), changes: comparison }).nullable(),
  earlier_reviews: z.array(earlierReview),
  checklist: z.array(z.object({ label: z.string(), advice: z.string().nullable() })),
  tests: testEvidence.nullable(),
  tests_wanting: z.string().nullable().describe("Why it cannot be approved yet."),
  comments: z.array(commentView),
  can: z.object({ decide: z.boolean(), approve: z.boolean(), withdraw: z.boolean() }),
});

export type ReviewDetail = z.output<typeof reviewDetail>;

export const getReview = defineQuery({
  summary: "Get a review with its redline, checklist, tests, attestation and comments",
  route: "GET /reviews/{review_id}",
  input: z.object({ review_id: id }),
  output: reviewDetail,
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
    const earlier = await earlierReviews(ctx, review, revision, approved);
    const conflicted = await conflictedPeople(db, revision, review.submitterId);
    const parsed = parseSkill(revision.source);
    const pending = review.status === "pending";
    const remaining = pending ? await remainingReviewers(db, id) : [];

    return {
      ...presentAttestation(review),
      id,
      status: review.status,
      title: titleOf(parsed.fields),
      skill_id: (await findVisibleSkill(ctx, review.skillId))?.id ?? null,
      git_origin: skill.library === null ? null : revision.importedFrom,
      reviewers: review.reviewers.map(({ user }) => ({
        id: user.id,
        name: user.displayName,
        awaited: remaining.includes(user.id),
      })),
      compared_with: base?.number ?? null,
      replaces_base: pending && base?.id === skill.publishedRevisionId && !skill.heldBack,
      changes: await compare(db, base ? await loadRevision(db, base.id) : NOTHING, revision),
      whole: base && base.id !== approved?.id ? await compare(db, NOTHING, revision) : null,
      since_refusal: await sinceRefusal(db, revision, base, earlier),
      earlier_reviews: earlier,
      checklist: readiness(parsed, revision.files).map(({ label, advice }) => ({
        label,
        advice: advice?.message ?? null,
      })),
      tests: await testEvidenceOf(db, revision, { base, approved }),
      tests_wanting: pending ? await testsWanting(db, revision.id, await teamsOf(db, skill)) : null,
      comments: review.comments.map((comment) => presentComment(comment, actor.id)),
      can: {
        decide: pending && as.reviewer,
        approve: pending && as.reviewer && !conflicted.has(actor.id),
        withdraw: pending && as.editor,
      },
    };
  },
  discloses: ({ id, skill }) => fetched(skill, { part: "changes", review_id: id }),
});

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
): Promise<ReviewDetail["since_refusal"]> {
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
