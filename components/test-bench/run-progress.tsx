"use client";

import type { ReactNode } from "react";
import { JobProgress, type JobProgressProps } from "@/components/runtime/job-progress";
import { useChange } from "@/components/ui/use-change";
import { cancelTestRunAction } from "@/lib/features/workflows/test-bench/actions";

interface RunProgressProps extends Pick<JobProgressProps, "done" | "total" | "waitingReason"> {
  id: string;
  canCancel: boolean;
}

export function RunProgress({ id, canCancel, ...progress }: RunProgressProps): ReactNode {
  const change = useChange();
  const cancel = (): void => void change(cancelTestRunAction, { test_run_id: id });
  return <JobProgress {...progress} units="answers" onCancel={canCancel ? cancel : undefined} />;
}
