import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { isUnderWay } from "@/lib/features/workflows/runs/run";
import { endTable, giveUpOn } from "@/lib/features/workflows/tables/end-table";
import { fillAgain } from "@/lib/features/workflows/tables/steer-table";
import { tableStatus, TO_BE_FILLED } from "@/lib/features/workflows/tables/table";
import type { Db, Prisma } from "@/lib/server/database";
import { cancelJob } from "@/lib/server/jobs/queue";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { auditAction, defineCommand, nothing } from "@/lib/server/operation";
import {
  cellFor,
  cellsOf,
  isToBeChecked,
  lockOwnReview,
  type Review,
  reviewEvent,
  reviewRef,
  rowOf,
  statusOf,
} from "./review";

const CANCELLED = auditAction("playbook_review.cancelled", "Cancelled a playbook review");
const RETRIED = auditAction("playbook_review.retried", "Checked rules of a playbook review again");
const DELETED = auditAction("playbook_review.deleted", "Deleted a playbook review");

export const cancelPlaybookReview = defineCommand({
  summary: "Stop a playbook review, keeping its verdicts so far. The rest of its table goes on",
  route: "POST /playbook-reviews/{playbook_review_id}/cancel",
  input: reviewRef,
  output: tableStatus,
  authorize: lockOwnReview,
  async run({ db }, _input, review) {
    if (!(await cellsOf(db, review)).some(isToBeChecked))
      throw conflict("run_ended", "This review has already ended.");
    await giveUpOn(db, rowOf(review), null);
    await endIfIdle(db, review);
    return {
      result: { id: review.id, status: statusOf(review.run, await cellsOf(db, review)) },
      events: [reviewEvent(CANCELLED, review)],
      afterCommit: wakeWorker,
    };
  },
});

export const retryPlaybookReview = defineCommand({
  summary: "Check again the rules that are unchecked, or one rule, whose verdict stays meanwhile",
  route: "POST /playbook-reviews/{playbook_review_id}/retry",
  status: 202,
  limit: "model_calls",
  input: reviewRef.extend({ rule_id: z.string().optional() }),
  output: tableStatus,
  authorize: lockOwnReview,
  async run(ctx, { rule_id }, review) {
    const which: Prisma.TableCellWhereInput =
      rule_id === undefined
        ? { verdict: null, overruled: null }
        : { column: cellFor(await cellsOf(ctx.db, review), rule_id).column };
    const cells = { ...rowOf(review), ...which };
    if ((await ctx.db.tableCell.count({ where: cells })) === 0)
      throw conflict("nothing_to_fill", "Every rule has a verdict.");
    const outcome = await fillAgain(ctx, review.run, cells, reviewEvent(RETRIED, review));
    return { ...outcome, result: { ...outcome.result, id: review.id } };
  },
});

export const deletePlaybookReview = defineCommand({
  summary: "Delete a playbook review for good, and so its row in a table, keeping its contract",
  route: "DELETE /playbook-reviews/{playbook_review_id}",
  input: reviewRef,
  output: nothing,
  authorize: lockOwnReview,
  async run({ db }, _input, review) {
    await db.tableCell.deleteMany({ where: rowOf(review) });
    await db.playbookReview.delete({ where: { id: review.id } });
    await endIfIdle(db, review);
    await db.tableRun.deleteMany({ where: { id: review.runId, reviews: { none: {} } } });
    return { result: null, events: [reviewEvent(DELETED, review)], afterCommit: wakeWorker };
  },
});

/** With no other row to fill, the table ends now, which also stops the requests in flight. */
async function endIfIdle(db: Db, { runId, run }: Review): Promise<void> {
  if (!isUnderWay(run)) return;
  if ((await db.tableCell.count({ where: { runId, ...TO_BE_FILLED } })) > 0) return;
  await cancelJob(db, "table_run", runId);
  await endTable(db, runId, null);
}
