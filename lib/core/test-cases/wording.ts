import type { Comparison } from "./compare";

interface Arm {
  role: "with_skill" | "baseline" | "other_model";
  revision: number | null;
  model: string;
  comparison: Comparison | null;
}

/** Rounded down, so that only a perfect run shows 100%. */
export function percent(rate: number | null): string {
  return rate === null ? "–" : `${Math.floor(rate * 100 + 1e-9)}%`;
}

export function armLabel({ role, revision, model }: Arm): string {
  if (role === "other_model") return `On ${model}`;
  return revision === null ? "Without the skill" : `Revision ${revision}`;
}

const CONFIDENCE: Record<Comparison["verdict"], string> = {
  better: "That is more than chance explains, on these cases.",
  worse: "That is more than chance explains, on these cases.",
  unclear: "Chance alone could explain that.",
  too_few_runs: "These are too few answers to call that real. Add cases or repeats.",
};

/** How the skill under test did against another arm. */
export function describeComparison(arm: Arm): string {
  const { difference = null, verdict = "too_few_runs" } = arm.comparison ?? {};
  const other = armLabel(arm).replace(/^./, (letter) => letter.toLowerCase());
  if (difference === null)
    return `No check was graded both here and ${other.replace(/^rev/, "in rev")}.`;
  if (difference === 0) return `It did the same as ${other}.`;
  const points = Math.max(1, Math.round(Math.abs(difference) * 100));
  return `It did ${points} ${points === 1 ? "point" : "points"} ${difference > 0 ? "better" : "worse"} than ${other}. ${CONFIDENCE[verdict]}`;
}
