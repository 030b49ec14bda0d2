import { z } from "zod";
import { type CheckResult, standingVerdict } from "./results";

/** For each case, the checks of each repeat. */
export type ArmResults = CheckResult[][][];

export const comparison = z.object({
  difference: z
    .number()
    .nullable()
    .describe(
      "In pass rate, from -1 to 1, over the checks that were graded every time on both sides.",
    ),
  p_value: z.number().nullable(),
  verdict: z.enum(["better", "worse", "unclear", "too_few_runs"]),
});

export type Comparison = z.output<typeof comparison>;

const SIGNIFICANCE = 0.05;

/**
 * An exact two-sided permutation test. If the arms were alike, a case's answers could be dealt to
 * either at random, so it asks how often such a deal would part them as far as they are.
 */
export function compareArms(ours: ArmResults, theirs: ArmResults): Comparison {
  let chances = new Map([[0, 1]]);
  let [gap, checks, deals] = [0, 0, 1];

  ours.forEach((answers, index) => {
    const all = [...answers, ...(theirs[index] ?? [])];
    if (answers.length === 0 || all.length !== 2 * answers.length) return;
    // A grader's failure on one side must not pass for a difference.
    const graded = [...(all[0] ?? []).keys()].filter((at) =>
      all.every((answer) => answer[at] && standingVerdict(answer[at]) !== "not_graded"),
    );
    if (graded.length === 0) return;
    const scores = all.map(
      (answer) =>
        graded.filter((at) => answer[at] && standingVerdict(answer[at]) === "pass").length,
    );
    const gaps = sumsOf(scores, answers.length).map((share) => 2 * share - sum(scores));
    gap += 2 * sum(scores.slice(0, answers.length)) - sum(scores);
    checks += graded.length * answers.length;
    deals *= gaps.length;
    chances = convolve(chances, gaps);
  });

  if (checks === 0) return { difference: null, p_value: null, verdict: "too_few_runs" };
  const asFar = [...chances].filter(([other]) => Math.abs(other) >= Math.abs(gap));
  const p = Math.min(1, sum(asFar.map(([, chance]) => chance)));
  const measured = { difference: gap / checks, p_value: p };
  if (2 / deals > SIGNIFICANCE) return { ...measured, verdict: "too_few_runs" };
  if (p > SIGNIFICANCE) return { ...measured, verdict: "unclear" };
  return { ...measured, verdict: gap > 0 ? "better" : "worse" };
}

/** The sum of each way to choose `count` of the scores. */
function sumsOf(scores: number[], count: number): number[] {
  if (count === 0) return [0];
  return scores.flatMap((score, at) =>
    sumsOf(scores.slice(at + 1), count - 1).map((rest) => score + rest),
  );
}

function convolve(chances: Map<number, number>, gaps: number[]): Map<number, number> {
  const next = new Map<number, number>();
  for (const [before, chance] of chances) {
    for (const gap of gaps)
      next.set(before + gap, (next.get(before + gap) ?? 0) + chance / gaps.length);
  }
  return next;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
