import { z } from "zod";
import type { FindingCounts } from "@/lib/core/output-formats/severity";
import { parseSkill, titleOf } from "@/lib/core/skill-file";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { setupOf, staleness } from "@/lib/features/library/evidence/run-setup";
import {
  checksIn,
  hasPassed,
  summarizeArm,
  WITH_RESULTS,
} from "@/lib/features/library/evidence/summarize";
import { whyWaiting } from "@/lib/server/jobs/queue";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findRun } from "./test-run";

/** A test run or a calibration. With `case`, only that case's outputs are sent. */
export const getTestRun = defineQuery({
  route: "GET /test-runs/{test_run_id}",
  input: z.object({ test_run_id: id, case: z.coerce.number().int().min(0).max(10_000).optional() }),
  authorize: (ctx, { test_run_id }) => findRun(ctx, test_run_id),
  async run({ db }, input, run) {
    const setup = setupOf(run);
    const where = { runId: run.id };
    const answers = await db.testAnswer.findMany({
      ...WITH_RESULTS.answers,
      where,
      include: { document: { select: { name: true } } },
    });
    const outputs = await db.testAnswer.findMany({
      where: { ...where, caseIndex: input.case },
      select: { id: true, output: true },
    });
    const arms = setup.arms
      .map((_, index) => summarizeArm(setup, answers, index))
      .filter(({ role }) => role !== "baseline" || run.seesBaseline);
    const unfinished = run.status === "pending" || run.status === "running";

    return {
      id: run.id,
      kind: run.calibration ? ("calibration" as const) : ("cases" as const),
      status: run.status,
      waiting_reason: await whyWaiting(db, "test_run", run.id),
      error: run.error,
      title: titleOf(parseSkill(run.revision.source).fields),
      skill_id: run.as.viewer ? run.revision.skillId : null,
      revision: run.revision.number,
      digest: run.revision.digest,
      started_by: run.user.displayName,
      created_at: run.createdAt.toISOString(),
      repeats: setup.repeats,
      grader: setup.grader?.name ?? null,
      stale: staleness(setup, await connectedModels(db)),
      passed: hasPassed({ ...run, answers }),
      progress: {
        done: answers.filter(({ status }) => status === "graded").length,
        total: answers.length,
      },
      summary: {
        with_skill: summarizeArm(setup, answers, 0),
        baseline: arms.find(({ role }) => role === "baseline") ?? null,
        other_models: arms.filter(({ role }) => role === "other_model"),
      },
      cases: setup.cases.map(({ id, title }) => ({ id, title })),
      results: answers
        .filter(({ arm }) => arms.some(({ index }) => index === arm))
        .map((answer) => ({
          id: answer.id,
          case: answer.caseIndex,
          arm: answer.arm,
          repeat: answer.repeat,
          document_name: answer.document?.name ?? null,
          status: answer.status,
          output: outputs.find(({ id }) => id === answer.id)?.output ?? null,
          error: answer.error,
          checks: checksIn(answer),
          findings: answer.findings as FindingCounts | null,
        })),
      can: {
        cancel: unfinished && (run.as.starter || run.as.editor),
        overrule: run.as.editor || run.as.reviewer,
      },
    };
  },
});

export type TestRunDetail = ResultOf<typeof getTestRun>;
