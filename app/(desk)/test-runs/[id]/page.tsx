import type { Metadata } from "next";
import type { ReactNode } from "react";
import { RunStatus } from "@/components/runtime/run-status";
import { ArmTable } from "@/components/test-bench/arm-table";
import { CalibrationChart } from "@/components/test-bench/calibration-chart";
import { CaseResults } from "@/components/test-bench/case-results";
import { RunProgress } from "@/components/test-bench/run-progress";
import { ButtonLink, Notice, PageFrame, Time } from "@/components/ui";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { describeComparison } from "@/lib/core/test-cases/wording";
import { getTestRun } from "@/lib/features/workflows/test-bench/get-test-run";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Test run" };

export default async function TestRunPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const open = Number((await readQuery(props)).case ?? 0);
  const run = await load(getTestRun, { test_run_id: (await props.params).id, case: open });
  const { with_skill, baseline, other_models } = run.summary;
  const others = [...(baseline ? [baseline] : []), ...other_models];
  const arms = [with_skill, ...others];

  return (
    <PageFrame
      title={`${run.kind === "calibration" ? "Calibration" : "Tests"} of ${run.title}`}
      actions={
        run.skill_id && (
          <ButtonLink href={`/skills/${run.skill_id}?tab=tests`}>Back to the skill</ButtonLink>
        )
      }
    >
      <div className="-mt-4 grid grid-cols-1 gap-5">
        <p className="leading-relaxed text-muted">
          <RunStatus status={run.status} /> Revision {run.revision} on {with_skill.model}
          {run.grader && `, graded by ${run.grader}`}. Started by {run.started_by},{" "}
          <Time iso={run.created_at} to="minute" />.
        </p>
        {(run.status === "pending" || run.status === "running") && (
          <RunProgress
            id={run.id}
            {...run.progress}
            waitingReason={run.waiting_reason}
            canCancel={run.can.cancel}
          />
        )}
        {run.error && <Notice tone="danger">{run.error}</Notice>}
        {run.stale && <Notice tone="warning">These results are stale. {run.stale}</Notice>}
        {run.kind === "calibration" ? (
          <CalibrationChart run={run} open={open} />
        ) : (
          <>
            {run.status === "completed" &&
              others.map((arm) => (
                <p key={arm.index} className="font-serif text-lg">
                  {describeComparison(arm)}
                </p>
              ))}
            <ArmTable arms={arms} />
            <CaseResults run={run} arms={arms} open={open} />
          </>
        )}
      </div>
    </PageFrame>
  );
}
