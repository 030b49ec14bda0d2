import type { ReactNode } from "react";
import { Badge } from "@/components/ui";

const STATUSES = {
  pending: ["neutral", "Waiting"],
  running: ["neutral", "Running"],
  completed: ["accent", "Finished"],
  failed: ["danger", "Stopped by an error"],
  cancelled: ["neutral", "Cancelled"],
} as const;

export function RunStatus({ status }: { status: keyof typeof STATUSES }): ReactNode {
  const [tone, label] = STATUSES[status];
  return <Badge tone={tone}>{label}</Badge>;
}
