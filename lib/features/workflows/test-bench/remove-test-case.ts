import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { withoutCase } from "@/lib/core/test-cases/case-draft";
import { indexOfCase } from "@/lib/core/test-cases/evals-file";
import { changeCases } from "@/lib/features/library/cases/change-cases";
import { restateSkill } from "@/lib/features/library/saving/restate-skill";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { skillRow } from "@/lib/features/library/skills/skill-row";
import { defineCommand, id } from "@/lib/server/operation";

export const removeTestCase = defineCommand({
  summary: "Remove a test case, in a new revision",
  route: "DELETE /user-skills/{skill_id}/test-cases/{case_id}",
  input: z.strictObject({ skill_id: id, case_id: z.string() }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  async run(ctx, { case_id }, skill) {
    const { before, content } = await changeCases(ctx, skill, {
      apply(folder) {
        const index = indexOfCase(folder.cases, case_id);
        if (index < 0) throw notFound("test case");
        return withoutCase(folder, index);
      },
    });
    return restateSkill(ctx, before, content, "Removed a test case");
  },
});
