import type { ReactNode } from "react";
import { Badge } from "@/components/ui";
import type { Severity } from "@/lib/core/output-formats/severity";

const TONES = { Critical: "danger", Material: "warning", Minor: "neutral" } as const;

export function SeverityBadge({ severity }: { severity: Severity }): ReactNode {
  return (
    <span className="font-sans">
      <Badge tone={TONES[severity]}>{severity}</Badge>
    </span>
  );
}
