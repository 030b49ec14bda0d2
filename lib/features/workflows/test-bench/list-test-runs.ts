import { z } from "zod";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { setupOf } from "@/lib/features/library/evidence/run-setup";
import { armSummary, summarizeArm, WITH_RESULTS } from "@/lib/features/library/evidence/summarize";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { visibleRevisions } from "@/lib/features/library/skills/revisions";
import { defineQuery, id, paged, pageInput, pageOf } from "@/lib/server/operation";
import { presentRun, runHeading } from "./test-run";

const testRunSummary = runHeading.extend({ with_skill: armSummary });

export type TestRunSummary = z.output<typeof testRunSummary>;

export const listTestRuns = defineQuery({
  summary: "List a skill’s test runs and your own calibrations of it, newest first",
  route: "GET /user-skills/{skill_id}/test-runs",
  input: z.object({ skill_id: id, ...pageInput }),
  output: pageOf(testRunSummary),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db, actor }, input, skill) {
    const models = await connectedModels(db);
    const revision = await visibleRevisions(db, skill);
    return paged(
      input,
      (window) =>
        db.testRun.findMany({
          ...window,
          where: { revision, OR: [{ calibration: false }, { userId: actor.id }] },
          include: { ...WITH_RESULTS, user: { select: { displayName: true } } },
          orderBy: { id: "desc" },
        }),
      (run) => ({
        ...presentRun(run, models),
        with_skill: summarizeArm(setupOf(run), run.answers, 0),
      }),
    );
  },
});
