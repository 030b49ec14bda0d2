import { z } from "zod";
import { totalOf } from "@/lib/core/prompt/total-of";
import { type ArmResults, compareArms, comparison } from "@/lib/core/test-cases/compare";
import { type CheckResult, countVerdict } from "@/lib/core/test-cases/results";
import type { TestAnswer, TestRun } from "@/lib/server/generated/client";
import { type Arm, arm, type RunSetup } from "./run-setup";

/** Figures need none of the answers' text. */
export const WITH_RESULTS = {
  answers: {
    omit: { output: true },
    orderBy: [{ caseIndex: "asc" as const }, { repeat: "asc" as const }, { arm: "asc" as const }],
  },
};

export type Result = Omit<TestAnswer, "output">;

export const armSummary = arm.pick({ role: true, revision: true }).extend({
  index: z.int(),
  model: z.string(),
  pass_rate: z.number().nullable().describe("Of the checks so far, graded or not."),
  spread: z
    .object({ min: z.number(), max: z.number() })
    .nullable()
    .describe("The lowest and highest pass rates among the repeats. Null with only one."),
  passed: z.int(),
  failed: z.int(),
  not_graded: z.int(),
  overruled: z.int(),
  input_tokens: z.int().nullable(),
  output_tokens: z.int().nullable(),
  cost: z.number().nullable(),
  seconds_per_answer: z.number().nullable(),
  comparison: comparison.nullable().describe("How the skill under test did against this arm."),
});

export type ArmSummary = z.output<typeof armSummary>;

export function checksIn({ checks }: Pick<Result, "checks">): CheckResult[] {
  return checks as CheckResult[];
}

export function summarizeArm(setup: RunSetup, results: Result[], index: number): ArmSummary {
  const { role, revision, model } = setup.arms[index] as Arm;
  const graded = results.filter(({ arm, status }) => arm === index && status === "graded");
  const checks = graded.flatMap(checksIn);
  const rates = [...Array(setup.repeats).keys()].flatMap(
    (number) => passRate(graded.filter(({ repeat }) => repeat === number).flatMap(checksIn)) ?? [],
  );
  const answered = graded.filter(({ error }) => error === null);
  const total = (part: "inputTokens" | "outputTokens" | "cost" | "milliseconds"): number | null =>
    answered.length > 0 ? totalOf(answered.map((result) => result[part])) : null;
  const milliseconds = total("milliseconds");
  return {
    index,
    role,
    revision,
    model: model.name,
    pass_rate: passRate(checks),
    spread: rates.length > 1 ? { min: Math.min(...rates), max: Math.max(...rates) } : null,
    passed: countVerdict(checks, "pass"),
    failed: countVerdict(checks, "fail"),
    not_graded: countVerdict(checks, "not_graded"),
    overruled: checks.filter(({ overruled }) => overruled).length,
    input_tokens: total("inputTokens"),
    output_tokens: total("outputTokens"),
    cost: total("cost"),
    seconds_per_answer: milliseconds === null ? null : milliseconds / 1000 / answered.length,
    comparison:
      index > 0 ? compareArms(byCase(setup, results, 0), byCase(setup, results, index)) : null,
  };
}

/** Every check passed every time, with the skill. */
export function hasPassed({
  status,
  answers,
}: Pick<TestRun, "status"> & { answers: Result[] }): boolean {
  const ours = answers.filter(({ arm }) => arm === 0);
  const allAnswered = ours.every(({ error }) => error === null);
  return status === "completed" && allAnswered && passRate(ours.flatMap(checksIn)) === 1;
}

export function byCase({ cases }: RunSetup, results: Result[], index: number): ArmResults {
  const graded = results.filter(({ arm, status }) => arm === index && status === "graded");
  return cases.map((_, at) => graded.filter(({ caseIndex }) => caseIndex === at).map(checksIn));
}

function passRate(checks: CheckResult[]): number | null {
  return checks.length > 0 ? countVerdict(checks, "pass") / checks.length : null;
}
