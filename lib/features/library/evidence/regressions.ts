import { z } from "zod";
import { type CheckResult, countVerdict } from "@/lib/core/test-cases/results";
import type { Db, Revision } from "@/lib/server/database";
import { type Arm, setupOf } from "./run-setup";
import { COMPLETED, type RunWithResults } from "./standing";
import { byCase, WITH_RESULTS } from "./summarize";

const regression = z.object({
  case: z.int(),
  title: z.string(),
  check: z.string(),
  failed: z
    .int()
    .describe("The times that it did not pass, even for want of an answer or a grade."),
  not_graded: z.int(),
  of: z.int(),
});

type Regression = z.output<typeof regression>;

export const earlierResults = z.object({
  revision: z.int(),
  other_model: z.string().nullable().describe("Null if it was tested on the same model."),
  regressions: z.array(regression).describe("Checks that pass less often than they did there."),
  checks_dropped: z.int().describe("Checks that it had, and that have been changed or removed."),
});

export type EarlierResults = z.output<typeof earlierResults>;

export interface Since {
  /** What the review's redline starts from. */
  base: Revision | null;
  /** The approval that the base has, or builds on. */
  approved: Revision | null;
}

interface EarlierArm {
  runId: string;
  index: number;
  revision: number;
  model: Arm["model"];
}

/**
 * Looks through every run since the last approval, and reports one against which this run is
 * worse. Comparing with the nearest alone would let a fall become the next revision's standard.
 */
export async function compareWithEarlier(
  db: Db,
  run: RunWithResults,
  revision: Revision,
  since: Since,
): Promise<EarlierResults | null> {
  const { fingerprint } = setupOf(run).arms[0].model;
  const now = byCheck(run, 0);
  const compared: EarlierResults[] = [];
  for (const arm of await earlierArms(db, revision, since, fingerprint)) {
    const where = { id: arm.runId };
    const earlier = await db.testRun.findUniqueOrThrow({ where, include: WITH_RESULTS });
    const before = byCheck(earlier, arm.index);
    const results = {
      revision: arm.revision,
      other_model: arm.model.fingerprint === fingerprint ? null : arm.model.name,
      regressions: regressionsOf(before, now),
      checks_dropped: [...before.keys()].filter((key) => !now.has(key)).length,
    };
    if (results.regressions.length > 0) return results;
    compared.push(results);
  }
  return compared.find(({ checks_dropped }) => checks_dropped > 0) ?? compared[0] ?? null;
}

/** The base's first, and then the newest. Another model's only for a revision with none on this. */
async function earlierArms(
  db: Db,
  { skillId, number }: Revision,
  { base, approved }: Since,
  fingerprint: string,
): Promise<EarlierArm[]> {
  const runs = await db.testRun.findMany({
    where: { revision: { skillId, number: { lte: number } }, ...COMPLETED },
    select: { id: true, setup: true },
    orderBy: { id: "desc" },
  });
  const arms = runs.flatMap((run) =>
    setupOf(run).arms.flatMap(({ role, revision, model }, index) => {
      const isEarlier = role !== "other_model" && revision !== null && revision < number;
      return isEarlier ? { runId: run.id, index, revision, model } : [];
    }),
  );
  const onThisModel = (arm: EarlierArm): boolean => arm.model.fingerprint === fingerprint;
  const testedOnIt = new Set(arms.filter(onThisModel).map(({ revision }) => revision));
  // An approval accepts what was lost before it only if there were results to show the loss.
  const oldest = arms.find(({ revision }) => revision === approved?.number)?.revision ?? 0;
  const rank = ({ revision }: EarlierArm): number =>
    revision === base?.number ? number : revision;
  return arms
    .filter((arm) => arm.revision >= oldest && (onThisModel(arm) || !testedOnIt.has(arm.revision)))
    .sort((a, b) => rank(b) - rank(a));
}

type CheckHistory = Pick<Regression, "case" | "title" | "check"> & { results: CheckResult[] };
type Checks = Map<string, CheckHistory>;

function regressionsOf(before: Checks, now: Checks): Regression[] {
  const share = (results: CheckResult[]): number => countVerdict(results, "pass") / results.length;
  return [...now].flatMap(([key, { results, ...place }]) => {
    const then = before.get(key);
    if (!then || share(results) >= share(then.results)) return [];
    return {
      ...place,
      failed: results.length - countVerdict(results, "pass"),
      not_graded: countVerdict(results, "not_graded"),
      of: results.length,
    };
  });
}

function byCheck(run: RunWithResults, arm: number): Checks {
  const setup = setupOf(run);
  const results = byCase(setup, run.answers, arm);
  const checks: Checks = new Map();
  setup.cases.forEach(({ key, title }, index) => {
    for (const result of results[index]?.flat() ?? []) {
      const name = `${key} ${result.text}`;
      const entry = checks.get(name) ?? { case: index, title, check: result.text, results: [] };
      checks.set(name, { ...entry, results: [...entry.results, result] });
    }
  });
  return checks;
}
