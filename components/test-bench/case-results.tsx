import type { ReactNode } from "react";
import { Link } from "@/components/ui";
import { countVerdict } from "@/lib/core/test-cases/results";
import { armLabel } from "@/lib/core/test-cases/wording";
import type { ArmSummary } from "@/lib/features/library/evidence/summarize";
import type { TestRunDetail } from "@/lib/features/workflows/test-bench/get-test-run";
import { CheckOutcome } from "./check-outcome";
import { TestOutput } from "./test-output";

interface CaseResultsProps {
  run: TestRunDetail;
  arms: ArmSummary[];
  open: number;
}

/** Every case's score, and the open one's answers side by side. */
export function CaseResults({ run, arms, open }: CaseResultsProps): ReactNode {
  const repeats = [...Array(run.repeats).keys()];
  return (
    <section aria-label="Cases" className="divide-y card">
      {run.cases.map(({ title }, index) => {
        const results = run.results.filter((result) => result.case === index);
        return (
          <div key={index} className="px-4 py-3">
            <div className="flex flex-wrap items-baseline gap-x-5 gap-y-1">
              <h2 className="min-w-0 flex-1 basis-64 font-medium wrap-anywhere">
                {index === open ? (
                  title
                ) : (
                  <Link href={`?case=${index}`} scroll={false} className="inline-block py-0.5 link">
                    {title}
                  </Link>
                )}
              </h2>
              {arms.map((arm) => {
                const checks = results
                  .filter((result) => result.arm === arm.index)
                  .flatMap(({ checks }) => checks);
                return (
                  <p key={arm.index} className="text-[13px] text-muted tabular-nums">
                    {armLabel(arm)}:{" "}
                    <span className="font-medium text-ink">
                      {checks.length > 0
                        ? `${countVerdict(checks, "pass")} of ${checks.length}`
                        : "–"}
                    </span>
                  </p>
                );
              })}
            </div>
            {index === open &&
              repeats.map((repeat) => (
                <div
                  key={repeat}
                  className="mt-4 grid grid-cols-[repeat(auto-fit,minmax(min(18rem,100%),1fr))] gap-5"
                >
                  {arms.map((arm) => {
                    const label = armLabel(arm) + (run.repeats > 1 ? `, repeat ${repeat + 1}` : "");
                    const result = results.find(
                      (one) => one.arm === arm.index && one.repeat === repeat,
                    );
                    return result && <Answer key={arm.index} {...{ run, label, result }} />;
                  })}
                </div>
              ))}
          </div>
        );
      })}
    </section>
  );
}

function Answer(props: {
  run: TestRunDetail;
  label: string;
  result: TestRunDetail["results"][number];
}): ReactNode {
  const { run, label, result } = props;
  const mayOverrule = run.can.overrule && result.error === null;
  return (
    <article aria-label={label} className="grid min-w-0 content-start gap-3">
      <h3 className="eyebrow">{label}</h3>
      <TestOutput result={result} label={label} />
      <ul className="grid gap-2 empty:hidden">
        {result.checks.map((outcome, check) => (
          <CheckOutcome
            key={check}
            result={outcome}
            place={mayOverrule ? { test_run_id: run.id, result_id: result.id, check } : null}
          />
        ))}
      </ul>
    </article>
  );
}
