import { connectedModels } from "@/lib/features/models/connected-models";
import type { Db } from "@/lib/platform/database";
import type { Revision } from "@/lib/platform/generated/client";
import type { ArmResults } from "@/lib/test-cases/compare";
import { type CheckResult, countVerdict } from "@/lib/test-cases/results";
import { setupOf, staleness } from "./run-setup";
import { COMPLETED, latestRun, type RunWithResults } from "./standing";
import { type ArmSummary, byCase, hasPassed, summarizeArm, WITH_RESULTS } from "./summarize";

export interface Regression {
  case: number;
  title: string;
  check: string;
  failed: number;
  of: number;
}

export interface TestEvidence {
  run_id: string;
  /** How many completed runs the revision has. These results are of the latest. */
  runs: number;
  passed: boolean;
  stale: string | null;
  with_skill: ArmSummary;
  without_skill: ArmSummary | null;
  earlier: {
    revision: number;
    /** Checks that passed every time there, and fail here. */
    regressions: Regression[];
    /** Checks that it had, and that this revision has changed or removed. */
    checks_dropped: number;
  } | null;
}

const EARLIER_RUNS_SEARCHED = 30;

/** What the test bench has to say of exactly this revision. */
export async function testEvidence(
  db: Db,
  revision: Revision,
  approved: Revision | null,
): Promise<TestEvidence | null> {
  const run = await latestRun(db, revision.id);
  if (!run) return null;
  const setup = setupOf(run);
  const bare = setup.arms.findIndex((arm) => arm.revision === null);
  const earlier = await earlierArm(db, run, revision, approved);
  return {
    run_id: run.id,
    runs: await db.testRun.count({ where: { revisionId: revision.id, ...COMPLETED } }),
    passed: hasPassed(run),
    stale: staleness(setup, await connectedModels(db)),
    with_skill: summarizeArm(setup, run.answers, 0),
    without_skill: bare < 0 ? null : summarizeArm(setup, run.answers, bare),
    earlier: earlier && changesSince(earlier, run),
  };
}

interface RunArm {
  run: RunWithResults;
  arm: number;
}

/** On the same model: the last approved revision's results if there are any, or else the nearest. */
async function earlierArm(
  db: Db,
  run: RunWithResults,
  { skillId, number }: Revision,
  approved: Revision | null,
): Promise<RunArm | null> {
  const others = await db.testRun.findMany({
    where: { revision: { skillId, number: { lt: number } }, ...COMPLETED },
    include: WITH_RESULTS,
    orderBy: [{ revision: { number: "desc" } }, { id: "desc" }],
    take: EARLIER_RUNS_SEARCHED,
  });
  const { fingerprint } = setupOf(run).arms[0].model;
  const candidates = [{ run, arm: 1 }, ...others.map((other) => ({ run: other, arm: 0 }))].flatMap(
    (candidate) => {
      const { revision, model } = setupOf(candidate.run).arms[candidate.arm] ?? {};
      const fits = revision && revision < number && model?.fingerprint === fingerprint;
      return fits ? { ...candidate, revision } : [];
    },
  );
  return candidates.find(({ revision }) => revision === approved?.number) ?? candidates[0] ?? null;
}

function changesSince(earlier: RunArm, run: RunWithResults): TestEvidence["earlier"] {
  const [before, now] = [byCheck(earlier), byCheck({ run, arm: 0 })];
  const regressions = [...now].flatMap(([key, { results, ...place }]) => {
    const then = before.get(key)?.results ?? [];
    const failed = countVerdict(results, "fail");
    const alwaysPassed = then.length > 0 && countVerdict(then, "pass") === then.length;
    return alwaysPassed && failed > 0 ? { ...place, failed, of: results.length } : [];
  });
  return {
    revision: setupOf(earlier.run).arms[earlier.arm]?.revision ?? 0,
    regressions,
    checks_dropped: [...before.keys()].filter((key) => !now.has(key)).length,
  };
}

type CheckHistory = Pick<Regression, "case" | "title" | "check"> & { results: CheckResult[] };

function byCheck({ run, arm }: RunArm): Map<string, CheckHistory> {
  const setup = setupOf(run);
  const results: ArmResults = byCase(setup, run.answers, arm);
  const checks = new Map<string, CheckHistory>();
  setup.cases.forEach(({ key, title }, index) => {
    for (const result of results[index]?.flat() ?? []) {
      const name = `${key} ${result.text}`;
      const entry = checks.get(name) ?? { case: index, title, check: result.text, results: [] };
      checks.set(name, { ...entry, results: [...entry.results, result] });
    }
  });
  return checks;
}
