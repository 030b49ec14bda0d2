import { z } from "zod";
import { notPrivateFrom } from "@/lib/features/confidentiality/readers";
import { findSkillFor } from "@/lib/features/skills/guarded-skill";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { paged, pageInput } from "@/lib/operation/paging";
import { presentAttestation, WITH_SIGNATORIES } from "./attestation";

/** Newest first. */
export const listReviews = defineQuery({
  input: z.object({ skill_id: id, ...pageInput }),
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
