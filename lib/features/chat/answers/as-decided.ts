import { type StoredAnswer, structuredParts } from "@/lib/core/output-formats/structured-parts";

/** A redline as the person has left it, so that a model's next round starts from their wording. */
export function asDecided(answer: StoredAnswer): string {
  const { summary, changes } = structuredParts(answer);
  if (!changes?.some((one) => one.decision || one.proposed_replace !== null)) return answer.content;
  return JSON.stringify({
    summary,
    changes: changes.map(({ find, replace, severity, reason, decision }) => ({
      find,
      replace,
      severity,
      reason,
      ...(decision && { decision }),
    })),
  });
}
