import { z } from "zod";
import { conflict, forbidden, notFound } from "@/lib/core/errors";
import { checkResult } from "@/lib/core/test-cases/check-result";
import { checksIn } from "@/lib/features/library/evidence/summarize";
import { auditAction, defineCommand, id } from "@/lib/server/operation";
import { findRun, runEvent } from "./test-run";

const TEST_RUN_CHECK_OVERRULED = auditAction("test_run.check_overruled", "Overruled a grader");

export const overruleCheck = defineCommand({
  summary: "Set your own ruling, with your name, beside a grader’s verdict",
  route: "POST /test-runs/{test_run_id}/results/{result_id}/overrule",
  input: z.strictObject({
    test_run_id: id,
    result_id: id,
    check: z.int().min(0).describe("Its index among the result’s checks."),
    verdict: z.enum(["pass", "fail"]).nullable().describe("Null withdraws the ruling."),
    reason: z.string().trim().max(1000).default(""),
  }),
  output: checkResult,
  async authorize(ctx, { test_run_id }) {
    const { as } = await findRun(ctx, test_run_id);
    if (!as.editor && !as.reviewer) {
      throw forbidden("Only the skill’s editors and reviewers can overrule its grader.");
    }
  },
  async run({ db, actor }, { test_run_id, result_id, check: index, verdict, reason }) {
    await db.$executeRaw`SELECT FROM test_answers WHERE id = ${result_id}::uuid FOR UPDATE`;
    const where = { id: result_id, runId: test_run_id };
    const answer = await db.testAnswer.findUnique({ where, omit: { output: true } });
    const check = answer && checksIn(answer)[index];
    if (!check) throw notFound("check");
    if (check.method !== "model" || answer.error !== null) {
      throw conflict(
        "not_model_graded",
        "Only a grader’s verdict on a whole answer can be overruled.",
      );
    }

    const { overruled: _, ...graded } = check;
    const ruled = verdict
      ? { ...graded, overruled: { verdict, reason, by: actor.displayName } }
      : graded;
    await db.testAnswer.updateMany({
      where,
      data: { checks: checksIn(answer).with(index, ruled) },
    });
    const details = { result_id, check: index, graded: check.verdict, verdict };
    const overruled = runEvent(TEST_RUN_CHECK_OVERRULED, { id: test_run_id }, details);
    return { result: ruled, events: [overruled] };
  },
});
