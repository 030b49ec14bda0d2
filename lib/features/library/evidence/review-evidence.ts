import { z } from "zod";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import type { Db } from "@/lib/server/database";
import type { Revision } from "@/lib/server/generated/client";
import { uuid } from "@/lib/server/operation";
import { compareWithEarlier, earlierResults, type Since } from "./regressions";
import { setupOf, staleness } from "./run-setup";
import { COMPLETED, latestRun } from "./standing";
import { armSummary, hasPassed, summarizeArm } from "./summarize";

export const testEvidence = z.object({
  run_id: uuid,
  runs: z.int().describe("How many completed runs the revision has. This is the latest."),
  passed: z.boolean(),
  stale: z.string().nullable(),
  with_skill: armSummary,
  without_skill: armSummary.nullable(),
  earlier: earlierResults.nullable(),
});

export type TestEvidence = z.output<typeof testEvidence>;

/** What the test bench has to say of exactly this revision. */
export async function testEvidenceOf(
  db: Db,
  revision: Revision,
  since: Since,
): Promise<TestEvidence | null> {
  const run = await latestRun(db, revision.id);
  if (!run) return null;
  const setup = setupOf(run);
  const bare = setup.arms.findIndex((arm) => arm.revision === null);
  return {
    run_id: run.id,
    runs: await db.testRun.count({ where: { revisionId: revision.id, ...COMPLETED } }),
    passed: hasPassed(run),
    stale: staleness(setup, await connectedModels(db)),
    with_skill: summarizeArm(setup, run.answers, 0),
    without_skill: bare < 0 ? null : summarizeArm(setup, run.answers, bare),
    earlier: await compareWithEarlier(db, run, revision, since),
  };
}
