"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui";
import { useRefresh } from "@/components/ui/use-refresh";

export interface JobProgressProps {
  done: number;
  total: number;
  /** What is counted, in the plural. */
  units: string;
  waitingReason: string | null;
  onCancel?: () => void;
}

/** Keeps its page fresh for as long as it is shown. */
export function JobProgress({
  done,
  total,
  units,
  waitingReason,
  onCancel,
}: JobProgressProps): ReactNode {
  useRefresh(true);
  const label = `${done.toLocaleString("en")} of ${total.toLocaleString("en")} ${units}`;
  return (
    <div className="flex flex-wrap items-center gap-x-4 gap-y-2 card px-4 py-3">
      <div className="min-w-0 flex-1 basis-56">
        <p role="status">
          <span className="font-medium">{label}.</span>{" "}
          <span className="text-muted">{waitingReason} It goes on if you leave this page.</span>
        </p>
        <div aria-hidden className="mt-2 h-1.5 overflow-hidden rounded-full bg-sunken">
          <div
            className="h-full bg-accent transition-[width]"
            style={{ width: `${(100 * done) / Math.max(total, 1)}%` }}
          />
        </div>
      </div>
      {onCancel && <Button onClick={onCancel}>Cancel</Button>}
    </div>
  );
}
