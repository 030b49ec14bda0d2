import type { ReactNode } from "react";
import { Link, Notice } from "@/components/ui";
import { type FindingCounts, keyOf, SEVERITIES } from "@/lib/core/output-formats/severity";
import type { TestRunDetail } from "@/lib/features/workflows/test-bench/get-test-run";
import { TestOutput } from "./test-output";

const COLOURS = { Critical: "bg-danger", Material: "bg-warning/60", Minor: "bg-control/45" };
const ENOUGH_DOCUMENTS = 3;

const total = (counts: FindingCounts): number => counts.critical + counts.material + counts.minor;

export function CalibrationChart({ run, open }: { run: TestRunDetail; open: number }): ReactNode {
  const counted = run.results.flatMap(({ findings }) => findings ?? []);
  const longest = Math.max(1, ...counted.map(total));
  const advice = run.status === "completed" && adviceOn(counted);
  return (
    <>
      {advice && <Notice tone="warning">{advice}</Notice>}
      <figure className="card">
        <figcaption className="flex flex-wrap gap-x-4 px-4 py-3 text-[13px]">
          <span className="mr-auto font-medium">Findings in each document</span>
          {SEVERITIES.map((severity) => (
            <span key={severity} className="flex items-center gap-1.5">
              <span className={`size-3 rounded-sm ${COLOURS[severity]}`} /> {severity}
            </span>
          ))}
        </figcaption>
        <ul>
          {run.results.map((result) => {
            const { id, findings, document_name: name } = result;
            return (
              <li key={id} className="grid gap-2 border-t px-4 py-3">
                <div className="grid items-center gap-x-4 gap-y-1 sm:grid-cols-[14rem_1fr_13rem]">
                  <Link
                    href={`?case=${result.case}`}
                    scroll={false}
                    className="truncate py-0.5 link"
                  >
                    {name}
                  </Link>
                  <div aria-hidden className="flex h-4 gap-px">
                    {SEVERITIES.map((severity) => (
                      <span
                        key={severity}
                        className={`rounded-sm ${COLOURS[severity]}`}
                        style={{
                          width: `${(100 * (findings?.[keyOf(severity)] ?? 0)) / longest}%`,
                        }}
                      />
                    ))}
                  </div>
                  <p className="text-[13px] text-muted tabular-nums sm:text-right">
                    {findings
                      ? SEVERITIES.map(
                          (severity) => `${findings[keyOf(severity)]} ${severity}`,
                        ).join(", ")
                      : result.error
                        ? "Failed"
                        : "Not answered"}
                  </p>
                </div>
                {result.case === open && <TestOutput result={result} label={name ?? ""} />}
              </li>
            );
          })}
        </ul>
      </figure>
    </>
  );
}

function adviceOn(counted: FindingCounts[]): string | null {
  if (counted.length > 0 && counted.every((counts) => total(counts) === 0)) {
    return "No findings were counted. A finding counts when its line opens with [Critical], [Material] or [Minor].";
  }
  if (counted.length >= ENOUGH_DOCUMENTS && counted.every(({ critical }) => critical > 0)) {
    return "Every document has a Critical finding. If some are routine, the skill’s rubric is too harsh.";
  }
  return null;
}
