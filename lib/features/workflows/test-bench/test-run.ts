import { z } from "zod";
import { notFound, Refusal } from "@/lib/core/errors";
import { estimate } from "@/lib/features/chat/models/cost";
import type { ConnectedModel } from "@/lib/features/identity/organization/connected-models";
import { setupOf, staleness } from "@/lib/features/library/evidence/run-setup";
import { hasPassed, type Result } from "@/lib/features/library/evidence/summarize";
import { findReview, type VisibleReview } from "@/lib/features/library/reviews/review";
import { findVisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { isApproved } from "@/lib/features/library/skills/publication";
import { visibleRevisions } from "@/lib/features/library/skills/revisions";
import { eventsAbout } from "@/lib/server/audit/event";
import type { Prisma, TestRun } from "@/lib/server/database";
import { RunStatus } from "@/lib/server/generated/enums";
import { type Context, timestamp, uuid } from "@/lib/server/operation";

export const runEstimate = estimate.extend({ warnings: z.array(z.string()) });

export const runHeading = z.object({
  id: uuid,
  kind: z.enum(["cases", "calibration"]),
  status: z.enum(RunStatus),
  started_by: z.string(),
  created_at: timestamp,
  passed: z.boolean().describe("Every check passed every time, with the skill."),
  stale: z.string().nullable().describe("Why the results no longer stand for today’s models."),
});

export function presentRun(
  run: TestRun & { user: { displayName: string }; answers: Result[] },
  models: ConnectedModel[],
): z.output<typeof runHeading> {
  return {
    id: run.id,
    kind: run.calibration ? "calibration" : "cases",
    status: run.status,
    started_by: run.user.displayName,
    created_at: run.createdAt.toISOString(),
    passed: hasPassed(run),
    stale: staleness(setupOf(run), models),
  };
}

const WITH_SUBJECT = { revision: true, user: { select: { displayName: true } } } as const;

export interface VisibleRun extends Prisma.TestRunGetPayload<{ include: typeof WITH_SUBJECT }> {
  as: { starter: boolean; editor: boolean; reviewer: boolean; viewer: boolean };
  /** A baseline's answers could give away a revision that the reader may not see. */
  seesBaseline: boolean;
}

/**
 * Whoever may read a revision, or is reviewing it, sees its test runs, which hold nothing but its
 * own cases. A calibration holds its starter's documents, and is theirs alone.
 */
export async function findRun(ctx: Context, id: string): Promise<VisibleRun> {
  const { db, actor } = ctx;
  const run = await db.testRun.findUnique({ where: { id }, include: WITH_SUBJECT });
  if (!run || (run.calibration && run.userId !== actor.id)) throw notFound("test run");

  const skill = await findVisibleSkill(ctx, run.revision.skillId);
  const visible = skill && (await visibleRevisions(db, skill));
  const mayRead = async (id: string): Promise<boolean> =>
    visible !== null && (await db.revision.count({ where: { AND: [visible, { id }] } })) > 0;
  const viewer = await mayRead(run.revisionId);
  const review = await reviewAskedOf(ctx, run.revisionId);
  if (!viewer && !review) throw notFound("test run");
  // A guest who has decided can still read the evidence, but no longer rule on it.
  const reviewer = review !== null && (skill !== null || review.status === "pending");

  const other = run.baselineRevisionId;
  return {
    ...run,
    as: { starter: run.userId === actor.id, editor: viewer && !!skill?.can.edit, reviewer, viewer },
    seesBaseline: !other || (await mayRead(other)) || (reviewer && (await isApproved(db, other))),
  };
}

async function reviewAskedOf(ctx: Context, revisionId: string): Promise<VisibleReview | null> {
  const review = await ctx.db.review.findFirst({
    where: { revisionId, reviewers: { some: { userId: ctx.actor.id } } },
    orderBy: { id: "desc" },
  });
  const found = review && (await findReview(ctx, review.id).catch(Refusal.only));
  return found instanceof Refusal || !found?.as.reviewer ? null : found;
}

export const runEvent = eventsAbout("test_run");
