import { conflict } from "@/lib/core/errors";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import type { Db } from "@/lib/server/database";
import type { Prisma } from "@/lib/server/generated/client";
import { setupOf, staleness } from "./run-setup";
import { hasPassed, WITH_RESULTS } from "./summarize";

// Whether a revision's tests pass, for the teams that require it.

export type RunWithResults = Prisma.TestRunGetPayload<{ include: typeof WITH_RESULTS }>;

export const COMPLETED = { calibration: false, status: "completed" } as const;

/** The latest is the one that counts, so that a lucky run does not outlive a failing one. */
export function latestRun(db: Db, revisionId: string): Promise<RunWithResults | null> {
  return db.testRun.findFirst({
    where: { revisionId, ...COMPLETED },
    include: WITH_RESULTS,
    orderBy: { id: "desc" },
  });
}

/** Why one of these teams will not take the revision yet, or null. */
export async function testsWanting(
  db: Db,
  revisionId: string,
  teamIds: (string | null)[],
): Promise<string | null> {
  const ids = teamIds.filter((id) => id !== null);
  const where = { id: { in: ids }, requiresReview: true, requiresTests: true };
  if (ids.length === 0 || (await db.team.count({ where })) === 0) return null;

  const rule = "A team that gets this skill requires a passing test run";
  const run = await latestRun(db, revisionId);
  if (!run) return `${rule}, and this revision has none.`;
  if (!hasPassed(run)) return `${rule}, and this revision’s latest did not pass.`;
  const stale = staleness(setupOf(run), await connectedModels(db));
  return stale && `${rule}, and this revision’s is stale: ${stale}`;
}

export async function requirePassingTests(...args: Parameters<typeof testsWanting>): Promise<void> {
  const wanting = await testsWanting(...args);
  if (wanting) throw conflict("tests_required", wanting);
}
