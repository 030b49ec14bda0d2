import type { ReactNode } from "react";
import { Badge, Link, Notice } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { describeComparison, percent } from "@/lib/core/test-cases/wording";
import type { EarlierResults } from "@/lib/features/library/evidence/regressions";
import type { TestEvidence } from "@/lib/features/library/evidence/review-evidence";
import type { ReviewDetail } from "@/lib/features/library/reviews/get-review";

/** The test bench's evidence on exactly the revision under review. */
export function ReviewTests({ review }: { review: ReviewDetail }): ReactNode {
  const { tests, revision, skill_id } = review;
  return (
    <section aria-label="Tests" className="grid gap-2.5 card p-4">
      <div className="flex flex-wrap items-center gap-2">
        <h2 className="font-serif text-xl font-semibold">Tests of revision {revision}</h2>
        {tests && (
          <Badge tone={tests.passed ? "accent" : "danger"}>
            {tests.passed ? "Passing" : "Not passing"}
          </Badge>
        )}
        {tests?.stale && <Badge tone="warning">Stale</Badge>}
      </div>
      {tests ? (
        <Evidence tests={tests} />
      ) : (
        <p className="text-muted">
          This revision has not been tested.{" "}
          {skill_id && review.can.withdraw && (
            <Link href={`/skills/${skill_id}?tab=tests&revision=${revision}`} className="link">
              Open its tests
            </Link>
          )}
        </p>
      )}
    </section>
  );
}

function Evidence({ tests }: { tests: TestEvidence }): ReactNode {
  const { run_id, runs, stale, with_skill, without_skill, earlier } = tests;
  const { pass_rate, model, not_graded, overruled } = with_skill;
  const facts = [
    `${percent(pass_rate)} of its checks passed on ${model}.`,
    not_graded > 0 && `${plural(not_graded, "was", "were")} not graded.`,
    overruled > 0 && `A person overruled the grader on ${overruled}.`,
    without_skill && describeComparison(without_skill),
    runs > 1 && `This is the latest of ${runs} runs.`,
    stale,
    earlier?.regressions.length === 0 &&
      earlier.checks_dropped === 0 &&
      `Nothing that passed in ${nameOf(earlier)} fails now.`,
  ];
  return (
    <>
      <p className="leading-relaxed">
        {facts.filter(Boolean).join(" ")}{" "}
        <Link href={`/test-runs/${run_id}`} className="link">
          Read the answers
        </Link>
      </p>
      {earlier && earlier.regressions.length > 0 && (
        <Notice tone="danger">
          <p className="font-medium">
            Regression: {plural(earlier.regressions.length, "check")} that passed in{" "}
            {nameOf(earlier)} failed here.
          </p>
          <ul className="mt-1 list-disc pl-4">
            {earlier.regressions.map((regression, index) => (
              <li key={index} className="py-0.5">
                <Link href={`/test-runs/${run_id}?case=${regression.case}`} className="link">
                  {regression.title}
                </Link>
                : {regression.check.slice(0, 300)} ({howItFell(regression)})
              </li>
            ))}
          </ul>
        </Notice>
      )}
      {earlier && earlier.checks_dropped > 0 && (
        <Notice tone="warning">
          This revision changes or removes {plural(earlier.checks_dropped, "check")} that revision{" "}
          {earlier.revision} was tested with.
        </Notice>
      )}
    </>
  );
}

function nameOf({ revision, other_model }: EarlierResults): string {
  return other_model ? `revision ${revision} (on ${other_model})` : `revision ${revision}`;
}

function howItFell({ failed, not_graded, of }: EarlierResults["regressions"][number]): string {
  if (not_graded === of) return "there was no answer, or no grade";
  return of === 1 ? "one try, so it may be chance" : `did not pass ${failed} of ${of} times`;
}
