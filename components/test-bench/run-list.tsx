import type { ReactNode } from "react";
import { RunStatus } from "@/components/runtime/run-status";
import { Badge } from "@/components/ui";
import { HistoryList } from "@/components/ui/history-list";
import { percent } from "@/lib/core/test-cases/wording";
import type { TestRunSummary } from "@/lib/features/workflows/test-bench/list-test-runs";

export function RunList({ runs }: { runs: TestRunSummary[] }): ReactNode {
  const entries = runs.map(({ id, kind, status, passed, stale, with_skill, ...started }) => ({
    href: `/test-runs/${id}`,
    title: `${kind === "calibration" ? "Calibration of revision" : "Revision"} ${with_skill.revision}, on ${with_skill.model}`,
    badges: (
      <>
        {stale && <Badge tone="warning">Stale</Badge>}
        {status === "completed" && kind === "cases" ? (
          <Badge tone={passed ? "accent" : "danger"}>{percent(with_skill.pass_rate)} passed</Badge>
        ) : (
          <RunStatus status={status} />
        )}
      </>
    ),
    person: started.started_by,
    at: started.created_at,
  }));
  return <HistoryList label="Runs" entries={entries} />;
}
