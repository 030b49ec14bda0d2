import clsx from "clsx";
import type { ReactNode } from "react";
import { Link } from "@/components/ui";
import { percent } from "@/lib/core/test-cases/wording";
import type { TestRunSummary } from "@/lib/features/workflows/test-bench/list-test-runs";

const REVISIONS_SHOWN = 8;

/** The latest completed run of each revision. `runs` are newest first. */
export function RevisionChart({ runs }: { runs: TestRunSummary[] }): ReactNode {
  const completed = runs.filter(({ kind, status }) => kind === "cases" && status === "completed");
  const latest = new Map(completed.toReversed().map((run) => [run.with_skill.revision ?? 0, run]));
  const shown = [...latest].sort(([a], [b]) => a - b).slice(-REVISIONS_SHOWN);
  if (shown.length < 2) return null;

  return (
    <figure className="card p-4">
      <figcaption className="text-[13px] text-muted">
        <span className="font-medium text-ink">Pass rate by revision.</span> A line shows the spread
        of repeats, and a hollow bar is stale. Cases and models can differ between revisions.
      </figcaption>
      <ol className="mt-3 flex justify-center gap-1.5">
        {shown.map(([revision, { id, stale, with_skill }]) => (
          <li key={revision} className="max-w-20 min-w-0 flex-1 text-center text-xs">
            <Link
              href={`/test-runs/${id}`}
              aria-label={`${percent(with_skill.pass_rate)} in revision ${revision}${stale ? ", stale" : ""}`}
              className="block rounded-md hover:bg-sunken"
            >
              <span className="font-medium tabular-nums">{percent(with_skill.pass_rate)}</span>
              <span className="relative mt-1 block h-24 border-b border-control">
                <span
                  className={clsx(
                    "absolute inset-x-[15%] bottom-0 rounded-t border border-accent",
                    !stale && "bg-accent/45",
                  )}
                  style={{ height: percent(with_skill.pass_rate ?? 0) }}
                />
                {with_skill.spread && (
                  <span
                    className="absolute left-1/2 w-0.5 -translate-x-1/2 bg-ink"
                    style={{
                      bottom: percent(with_skill.spread.min),
                      top: percent(1 - with_skill.spread.max),
                    }}
                  />
                )}
              </span>
              <span className="mt-1 block text-muted">rev. {revision}</span>
            </Link>
          </li>
        ))}
      </ol>
    </figure>
  );
}
