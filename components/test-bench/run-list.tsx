import type { ReactNode } from "react";
import { RunStatus } from "@/components/runtime/run-status";
import { Badge } from "@/components/ui/badge";
import { Link } from "@/components/ui/link";
import { Time } from "@/components/ui/time";
import { percent } from "@/lib/core/test-cases/wording";
import type { TestRunSummary } from "@/lib/features/workflows/test-bench/list-test-runs";

export function RunList({ runs }: { runs: TestRunSummary[] }): ReactNode {
  return (
    <ul aria-label="Runs" className="divide-y card">
      {runs.map(({ id, kind, status, passed, stale, with_skill, started_by, created_at }) => (
        <li key={id} className="px-4 py-3">
          <div className="flex flex-wrap items-center gap-2">
            <Link
              href={`/test-runs/${id}`}
              className="mr-auto py-0.5 font-medium wrap-anywhere link"
            >
              {kind === "calibration" ? "Calibration of revision" : "Revision"}{" "}
              {with_skill.revision}, on {with_skill.model}
            </Link>
            {stale && <Badge tone="warning">Stale</Badge>}
            {status === "completed" && kind === "cases" ? (
              <Badge tone={passed ? "accent" : "danger"}>
                {percent(with_skill.pass_rate)} passed
              </Badge>
            ) : (
              <RunStatus status={status} />
            )}
          </div>
          <p className="mt-0.5 text-[13px] text-muted">
            {started_by} · <Time iso={created_at} to="minute" />
          </p>
        </li>
      ))}
    </ul>
  );
}
