import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import type { Db } from "@/lib/server/database";
import type { Revision } from "@/lib/server/generated/client";
import { compareWithEarlier, type EarlierResults, type Since } from "./regressions";
import { setupOf, staleness } from "./run-setup";
import { COMPLETED, latestRun } from "./standing";
import { type ArmSummary, hasPassed, summarizeArm } from "./summarize";

export interface TestEvidence {
  run_id: string;
  /** How many completed runs the revision has. These results are of the latest. */
  runs: number;
  passed: boolean;
  stale: string | null;
  with_skill: ArmSummary;
  without_skill: ArmSummary | null;
  earlier: EarlierResults | null;
}

/** What the test bench has to say of exactly this revision. */
export async function testEvidence(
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
