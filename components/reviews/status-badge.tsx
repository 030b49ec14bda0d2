import type { ReactNode } from "react";
import { Badge } from "@/components/ui";

const STATUSES = {
  pending: { tone: "warning", label: "Waiting for review" },
  approved: { tone: "accent", label: "Approved" },
  changes_requested: { tone: "danger", label: "Changes requested" },
  withdrawn: { tone: "neutral", label: "Withdrawn" },
  open: { tone: "warning", label: "Open" },
  accepted: { tone: "accent", label: "Accepted" },
  declined: { tone: "neutral", label: "Declined" },
} as const;

/** Of a review or a suggestion. */
export function StatusBadge({ status }: { status: keyof typeof STATUSES }): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}
