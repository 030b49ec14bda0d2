export type Verdict = "pass" | "fail" | "not_graded";

// A type alias, since Prisma takes only those for a JSON column.
export type CheckResult = {
  text: string;
  method: "mechanical" | "model";
  /** Of the check or the grader. A person's ruling comes before it. */
  verdict: Verdict;
  /** Words of the answer, which the grader quoted. */
  evidence: string;
  reason: string;
  overruled?: { verdict: "pass" | "fail"; reason: string; by: string };
};

export function standingVerdict({ verdict, overruled }: CheckResult): Verdict {
  return overruled?.verdict ?? verdict;
}

export function countVerdict(checks: CheckResult[], verdict: Verdict): number {
  return checks.filter((check) => standingVerdict(check) === verdict).length;
}
