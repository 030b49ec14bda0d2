import { z } from "zod";
import { presentAttestation, WITH_SIGNATORIES } from "@/lib/features/library/skills/attestation";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { notPrivateFrom } from "@/lib/features/library/skills/readers";
import { defineQuery, id, paged, pageInput, pageOf } from "@/lib/server/operation";
import { reviewSummary } from "./review";

export const listReviews = defineQuery({
  summary: "List a skill's reviews, newest first",
  route: "GET /user-skills/{skill_id}/reviews",
  input: z.object({ skill_id: id, ...pageInput }),
  output: pageOf(reviewSummary),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "edit"),
  run: ({ db }, input, skill) =>
    paged(
      input,
      (window) =>
        db.review.findMany({
          where: { skillId: skill.id, revision: notPrivateFrom(skill.readerId) },
          include: WITH_SIGNATORIES,
          orderBy: { id: "desc" },
          ...window,
        }),
      (review) => ({ id: review.id, status: review.status, ...presentAttestation(review) }),
    ),
});
