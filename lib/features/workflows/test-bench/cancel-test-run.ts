import { z } from "zod";
import { conflict, forbidden } from "@/lib/core/errors";
import { UNFINISHED } from "@/lib/features/workflows/runs/run";
import { cancelJob } from "@/lib/server/jobs/queue";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { auditAction, defineCommand, id, uuid } from "@/lib/server/operation";
import { findRun, runEvent } from "./test-run";

const TEST_RUN_CANCELLED = auditAction("test_run.cancelled", "Cancelled a test run");

export const cancelTestRun = defineCommand({
  summary: "Cancel a test run, keeping the answers so far",
  route: "POST /test-runs/{test_run_id}/cancel",
  input: z.strictObject({ test_run_id: id }),
  output: z.object({ id: uuid, status: z.literal("cancelled") }),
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
      events: [runEvent(TEST_RUN_CANCELLED, { id })],
      afterCommit: wakeWorker,
    };
  },
});
