import type { Reading } from "@/lib/core/read-json";
import type { Finding } from "./question";
import { worstFirst } from "./verdict";

/**
 * One finding from those for each part of a contract. The worst counts, since an amendment can take
 * back what its contract gave. For the same reason, only a breach stands if some part failed.
 */
export function combineFindings(parts: Reading<Finding>[]): Reading<Finding> {
  const clauses = parts
    .flatMap((part) => (part.ok && part.value.verdict !== "missing" ? part.value : []))
    .sort(worstFirst(() => false));
  const [worst] = clauses;
  const failure = parts.find(({ ok }) => !ok);
  if (failure && worst?.verdict !== "breaches") return failure;
  if (!worst) return parts[0] ?? { ok: false, problem: "The contract has no text." };

  // Parts overlap, so two may quote one sentence.
  const citations = new Map(
    clauses.flatMap((one) => one.citations).map((one) => [one.passage?.from, one]),
  );
  return { ok: true, value: { ...worst, citations: [...citations.values()] } };
}
