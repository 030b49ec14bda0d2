import { z } from "zod";
import { findingCounts, type FindingCounts } from "@/lib/core/output-formats/severity";
import { parseSkill, titleOf } from "@/lib/core/skill-file";
import { checkResult } from "@/lib/core/test-cases/check-result";
import { testCase } from "@/lib/core/test-cases/evals-file";
import { connectedModels } from "@/lib/features/identity/organization/connected-models";
import { setupOf } from "@/lib/features/library/evidence/run-setup";
import {
  armSummary,
  checksIn,
  summarizeArm,
  WITH_RESULTS,
} from "@/lib/features/library/evidence/summarize";
import { isUnderWay } from "@/lib/features/workflows/runs/run";
import { TestAnswerStatus } from "@/lib/server/generated/enums";
import { whyWaiting } from "@/lib/server/jobs/queue";
import { defineQuery, id, uuid } from "@/lib/server/operation";
import { findRun, presentRun, runHeading } from "./test-run";

const result = z.object({
  id: uuid,
  case: z.int(),
  arm: z.int(),
  repeat: z.int(),
  document_name: z.string().nullable(),
  status: z.enum(TestAnswerStatus),
  output: z.string().nullable().describe("Null if `case` asks for another."),
  error: z.string().nullable(),
  checks: z.array(checkResult),
  findings: findingCounts.nullable(),
});

const testRunDetail = runHeading.extend({
  waiting_reason: z.string().nullable(),
  error: z.string().nullable(),
  title: z.string(),
  skill_id: uuid.nullable().describe("Null if you see the revision only as its reviewer."),
  revision: z.int(),
  digest: z.string(),
  repeats: z.int(),
  grader: z.string().nullable(),
  progress: z.object({ done: z.int(), total: z.int() }),
  summary: z.object({
    with_skill: armSummary,
    baseline: armSummary.nullable(),
    other_models: z.array(armSummary),
  }),
  cases: z.array(testCase.pick({ id: true }).extend({ title: z.string() })),
  results: z.array(result),
  can: z.object({ cancel: z.boolean(), overrule: z.boolean() }),
});

export type TestRunDetail = z.output<typeof testRunDetail>;

export const getTestRun = defineQuery({
  summary: "Get a test run or a calibration, with its results so far",
  route: "GET /test-runs/{test_run_id}",
  input: z.object({ test_run_id: id, case: z.coerce.number().int().min(0).max(10_000).optional() }),
  output: testRunDetail,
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

    return {
      ...presentRun({ ...run, answers }, await connectedModels(db)),
      waiting_reason: await whyWaiting(db, "test_run", run.id),
      error: run.error,
      title: titleOf(parseSkill(run.revision.source).fields),
      skill_id: run.as.viewer ? run.revision.skillId : null,
      revision: run.revision.number,
      digest: run.revision.digest,
      repeats: setup.repeats,
      grader: setup.grader?.name ?? null,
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
        cancel: isUnderWay(run) && (run.as.starter || run.as.editor),
        overrule: run.as.editor || run.as.reviewer,
      },
    };
  },
});
