import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { withoutCase } from "@/lib/core/test-cases/case-draft";
import { indexOfCase } from "@/lib/core/test-cases/evals-file";
import { changeCases } from "@/lib/features/library/cases/change-cases";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";

export const removeTestCase = defineCommand({
  route: "DELETE /user-skills/{skill_id}/test-cases/{case_id}",
  input: z.strictObject({ skill_id: id, case_id: z.string() }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  run: (ctx, { case_id }, skill) =>
    changeCases(ctx, skill, {
      note: "Removed a test case",
      from: [],
      answer: "adds no text",
      apply(folder) {
        const index = indexOfCase(folder.cases, case_id);
        if (index < 0) throw notFound("test case");
        return withoutCase(folder, index);
      },
    }),
});
