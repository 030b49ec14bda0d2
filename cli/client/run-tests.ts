import { setTimeout as sleep } from "node:timers/promises";
import { standingVerdict } from "@/lib/core/test-cases/results";
import { armLabel, describeComparison, percent } from "@/lib/core/test-cases/wording";
import type { getSkillContents } from "@/lib/features/library/browsing/get-skill-contents";
import type { cancelTestRun } from "@/lib/features/workflows/test-bench/cancel-test-run";
import type { estimateTestRun } from "@/lib/features/workflows/test-bench/estimate-test-run";
import type { getTestRun, TestRunDetail } from "@/lib/features/workflows/test-bench/get-test-run";
import type { startTestRun } from "@/lib/features/workflows/test-bench/start-test-run";
import { counted, progress, type Report } from "./report";
import type { Server } from "./server";

export interface TestOptions {
  baseline?: string;
  model?: string[];
  repeats: number;
  dryRun?: boolean;
}

const POLL_MS = 500;

export async function runTests(
  server: Server,
  ref: string,
  { baseline, model, repeats, dryRun }: TestOptions,
): Promise<Report> {
  const skill = await server.call<typeof getSkillContents>("GET /skills/{ref}", { ref });
  const settings = { skill_id: skill.id, baseline, models: model, repeats };

  const estimate = await server.call<typeof estimateTestRun>(
    "POST /user-skills/{skill_id}/test-runs/estimate",
    settings,
  );
  const price = estimate.cost === null ? "" : `, about $${estimate.cost.toFixed(2)}`;
  const tokens = estimate.input_tokens + estimate.output_tokens;
  const lines = [
    `${counted(estimate.requests, "request")}, about ${counted(tokens, "token")}${price}.`,
    ...estimate.warnings,
  ];
  if (dryRun) return { ok: estimate.warnings.length === 0, data: estimate, lines };
  lines.forEach(progress);

  const { id } = await server.call<typeof startTestRun>(
    "POST /user-skills/{skill_id}/test-runs",
    settings,
  );
  const run = await follow(server, id).catch(async (error: unknown) => {
    if (!server.stopSignal.aborted) throw error;
    await server
      .unstoppable()
      .call<typeof cancelTestRun>("POST /test-runs/{test_run_id}/cancel", { test_run_id: id });
    throw new Error("The run was cancelled.");
  });
  return { ok: run.passed, data: run, lines: [...describe(run), `${server.url}/test-runs/${id}`] };
}

async function follow(server: Server, test_run_id: string): Promise<TestRunDetail> {
  let shown = 0;
  for (;;) {
    const run = await server.call<typeof getTestRun>("GET /test-runs/{test_run_id}", {
      test_run_id,
    });
    if (run.status !== "pending" && run.status !== "running") return run;
    if (run.progress.done > shown)
      progress(`[${run.progress.done}/${run.progress.total}] answered`);
    shown = run.progress.done;
    await sleep(POLL_MS, null, { signal: server.stopSignal });
  }
}

function describe({ results, cases, summary, status, error }: TestRunDetail): string[] {
  const others = [...(summary.baseline ? [summary.baseline] : []), ...summary.other_models];
  const failures = results
    .filter(({ arm }) => arm === 0)
    .flatMap((result) =>
      result.checks
        .filter((check) => standingVerdict(check) !== "pass")
        .map(
          ({ verdict, text, reason }) =>
            `${verdict.replace("_", " ")}: ${cases[result.case]?.title}: ${text} (${result.error ?? reason})`,
        ),
    );
  return [
    ...failures,
    ...[summary.with_skill, ...others].map(
      (arm) => `${armLabel(arm)}: ${percent(arm.pass_rate)} of checks passed`,
    ),
    ...(status === "completed"
      ? others.map(describeComparison)
      : [error ?? "The run was cancelled."]),
  ];
}
