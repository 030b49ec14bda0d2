import { z } from "zod";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/skills/guarded-skill";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { notFound } from "@/lib/platform/errors";
import { withoutCase } from "@/lib/test-cases/case-draft";
import { indexOfCase } from "@/lib/test-cases/evals-file";
import { changeCases } from "./change-cases";

export const removeTestCase = defineCommand({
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
