import { z } from "zod";
import { conflict, forbidden } from "@/lib/core/errors";
import { auditAction } from "@/lib/server/audit/audit-action";
import { cancelJob } from "@/lib/server/jobs/queue";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findRun, runEvent, UNFINISHED } from "./test-run";

const TEST_RUN_CANCELLED = auditAction("test_run.cancelled", "Cancelled a test run");

/** The answers so far are kept. */
export const cancelTestRun = defineCommand({
  route: "POST /test-runs/{test_run_id}/cancel",
  input: z.strictObject({ test_run_id: id }),
  async authorize(ctx, { test_run_id }) {
    const { as } = await findRun(ctx, test_run_id);
    if (!as.starter && !as.editor) {
      throw forbidden("Only the skill’s editors, and whoever started this run, can cancel it.");
    }
  },
  async run({ db }, { test_run_id: id }) {
    await cancelJob(db, "test_run", id);
    const status = "cancelled" as const;
    const { count } = await db.testRun.updateMany({
      where: { id, ...UNFINISHED },
      data: { status },
    });
    if (count === 0) throw conflict("run_ended", "This run has already ended.");
    return {
      result: { id, status },
      events: [runEvent(TEST_RUN_CANCELLED, id)],
      afterCommit: wakeWorker,
    };
  },
});
