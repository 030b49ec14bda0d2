import type { ReactNode } from "react";
import { Badge } from "@/components/ui";
import { labelOf, type Ruling } from "@/lib/core/verdicts/verdict";

const TONES = {
  meets: "accent",
  fallback: "warning",
  breaches: "danger",
  missing: "danger",
  unchecked: "neutral",
} as const;

export function VerdictBadge({ of, required }: { of: Ruling; required: boolean }): ReactNode {
  if (of.verdict === "missing" && !required) return <Badge>Missing, not required</Badge>;
  return <Badge tone={TONES[of.verdict]}>{labelOf(of)}</Badge>;
}
