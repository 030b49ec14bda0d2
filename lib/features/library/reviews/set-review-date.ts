import { z } from "zod";
import { dayOf } from "@/lib/features/library/skills/attestation";
import { lockSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { auditAction, defineCommand, id } from "@/lib/server/operation";

const SKILL_REVIEW_DATE_SET = auditAction("user_skill.review_date_set", "Set a review-by date");

const A_DATE = "Give a date from the year 2000 on, such as 2030-06-30.";

export const setReviewDate = defineCommand({
  summary: "Set or clear the date by which a skill should be reviewed again",
  route: "PUT /user-skills/{skill_id}/review-by",
  input: z.strictObject({
    skill_id: id,
    review_by: z.iso
      .date(A_DATE)
      .regex(/^[2-9]/, A_DATE)
      .nullable(),
  }),
  output: z.object({ review_by: z.iso.date().nullable() }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage"),
  async run({ db }, { review_by }, skill) {
    const changed = review_by !== (skill.reviewBy && dayOf(skill.reviewBy));
    const reviewBy = review_by === null ? null : new Date(review_by);
    await db.skill.update({ where: { id: skill.id }, data: { reviewBy } });
    const set = skillEvent(SKILL_REVIEW_DATE_SET, skill, { review_by });
    return { result: { review_by }, events: changed ? [set] : [] };
  },
});
