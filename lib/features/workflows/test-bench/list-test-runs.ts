import { z } from "zod";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { setupOf, staleness } from "@/lib/features/library/evidence/run-setup";
import { hasPassed, summarizeArm, WITH_RESULTS } from "@/lib/features/library/evidence/summarize";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { visibleRevisions } from "@/lib/features/library/skills/revisions";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";

/** Newest first, with the caller's own calibrations among them. */
export const listTestRuns = defineQuery({
  route: "GET /user-skills/{skill_id}/test-runs",
  input: z.object({ skill_id: id, ...pageInput }),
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
        id: run.id,
        kind: run.calibration ? ("calibration" as const) : ("cases" as const),
        status: run.status,
        started_by: run.user.displayName,
        created_at: run.createdAt.toISOString(),
        passed: hasPassed(run),
        stale: staleness(setupOf(run), models),
        with_skill: summarizeArm(setupOf(run), run.answers, 0),
      }),
    );
  },
});

export type TestRunSummary = ResultOf<typeof listTestRuns>["items"][number];
