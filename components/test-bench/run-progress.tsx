"use client";

import type { ReactNode } from "react";
import { JobProgress } from "@/components/runtime/job-progress";
import { useChange } from "@/components/ui/use-change";
import { cancelTestRunAction } from "@/lib/features/workflows/test-bench/actions";

export function RunProgress(props: {
  id: string;
  done: number;
  total: number;
  waitingReason: string | null;
  canCancel: boolean;
}): ReactNode {
  const change = useChange();
  const cancel = (): void => void change(cancelTestRunAction, { test_run_id: props.id });
  return (
    <JobProgress
      done={props.done}
      total={props.total}
      units="answers"
      waitingReason={props.waitingReason}
      onCancel={props.canCancel ? cancel : undefined}
    />
  );
}
