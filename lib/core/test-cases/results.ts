import type { CheckResult, Verdict } from "./check-result";

export type { CheckResult, Verdict };

export function standingVerdict({ verdict, overruled }: CheckResult): Verdict {
  return overruled?.verdict ?? verdict;
}

export function countVerdict(checks: CheckResult[], verdict: Verdict): number {
  return checks.filter((check) => standingVerdict(check) === verdict).length;
}
