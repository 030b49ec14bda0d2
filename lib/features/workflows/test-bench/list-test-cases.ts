import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { testCase } from "@/lib/core/test-cases/evals-file";
import { openCases } from "@/lib/features/library/cases/case-folder";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { findRevision } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { defineQuery, id, pageOf, revisionNumber } from "@/lib/server/operation";

export const listTestCases = defineQuery({
  summary: "List a revision’s test cases",
  route: "GET /user-skills/{skill_id}/test-cases",
  input: z.object({ skill_id: id, revision: revisionNumber.optional() }),
  output: pageOf(testCase).extend({
    revision: z.int(),
    problem: z.string().nullable().describe("Why the cases cannot be read."),
  }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db }, input, skill) {
    const revision = await findRevision(db, skill, input.revision);
    const folder = await openCases(db, revision).catch(Refusal.only);
    const unreadable = folder instanceof Refusal;
    return {
      items: unreadable ? [] : folder.cases,
      next_cursor: null,
      revision: revision.number,
      problem: unreadable ? folder.problem.detail : null,
    };
  },
  discloses: (skill, { revision }) => fetched(skill, { part: "cases", revision }),
});
