import { z } from "zod";
import type { Rule } from "@/lib/core/playbook";

export const verdict = z.enum(["meets", "fallback", "breaches", "missing", "unchecked"]);

export type Verdict = z.output<typeof verdict>;

export const ruling = z.object({
  verdict,
  fallback: z.int().nullable().describe("Which of the rule’s fallbacks, counting from 1."),
});

export type Ruling = z.output<typeof ruling>;

const LABELS: Record<Verdict, string> = {
  meets: "Meets",
  fallback: "Fallback",
  breaches: "Breaches",
  missing: "Missing",
  unchecked: "Not checked",
};

export function labelOf({ verdict, fallback }: Ruling): string {
  return verdict === "fallback" ? `${LABELS.fallback} ${fallback}` : LABELS[verdict];
}

/** The contract gives less than the preferred position. A clause that is not required may be absent. */
export function isException(verdict: Verdict, { required }: Pick<Rule, "required">): boolean {
  return verdict === "breaches" || verdict === "fallback" || (verdict === "missing" && required);
}

/** For sorting. A rule that was not checked may be breached, so it comes before any that is met. */
export function worstFirst<One extends Ruling>(
  isRequired: (one: One) => boolean,
): (a: One, b: One) => number {
  const rankOf = (one: One): number =>
    ({ breaches: 0, missing: isRequired(one) ? 1 : 4, unchecked: 2, fallback: 3, meets: 5 })[
      one.verdict
    ];
  return (a, b) => rankOf(a) - rankOf(b) || (b.fallback ?? 0) - (a.fallback ?? 0);
}
