import { Refusal } from "@/lib/core/errors";
import { estimateTokens } from "@/lib/core/prompt/tokens";
import { caseTitle, checksOf } from "@/lib/core/test-cases/evals-file";
import { GRADER_INSTRUCTIONS } from "@/lib/core/test-cases/grading";
import { clearPinned } from "@/lib/features/chat/models/clear-model";
import { estimateOf, type ExpectedRequest } from "@/lib/features/chat/models/cost";
import { textOf } from "@/lib/features/chat/runtime/turns";
import { defineQuery } from "@/lib/server/operation";
import { authorizeRun, designRun, needsGrader, runInput } from "./design-run";
import { expectedAnswer, planAnswer, USUAL_ANSWER_TOKENS } from "./plan-answer";
import { runEstimate } from "./test-run";
import { caseTrial } from "./trials";

const TOKENS_PER_GRADE = 80;

export const estimateTestRun = defineQuery({
  summary: "Estimate a test run’s cost, and find the cases that cannot run",
  route: "POST /user-skills/{skill_id}/test-runs/estimate",
  input: runInput,
  output: runEstimate,
  authorize: authorizeRun,
  async run(ctx, input, subject) {
    const { setup, cases } = await designRun(ctx, input, subject);
    const grader = setup.grader && (await clearPinned(ctx.db, setup.grader, []));
    const requests: ExpectedRequest[] = [];
    const warnings: string[] = [];

    for (const testCase of cases) {
      try {
        const trial = await caseTrial(ctx.db, subject, testCase);
        for (const { role, model } of setup.arms) {
          const skill = role === "baseline" ? subject.baseline : subject.revision;
          requests.push(expectedAnswer(await planAnswer(ctx, trial, skill, model.name)));
          if (!grader || !needsGrader(testCase)) continue;
          const checks = checksOf(testCase);
          const sent = [GRADER_INSTRUCTIONS, textOf(trial.question), ...checks].join("\n");
          requests.push({
            model: grader,
            inputTokens: estimateTokens(sent) + USUAL_ANSWER_TOKENS,
            outputTokens: checks.length * TOKENS_PER_GRADE,
          });
        }
      } catch (error) {
        warnings.push(`“${caseTitle(testCase)}” cannot run. ${Refusal.only(error).problem.detail}`);
      }
    }
    const repeated = Array.from({ length: setup.repeats }, () => requests).flat();
    return { ...estimateOf(repeated), warnings };
  },
});
