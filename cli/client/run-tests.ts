import { setTimeout as sleep } from "node:timers/promises";
import { standingVerdict } from "@/lib/core/test-cases/results";
import { armLabel, describeComparison, percent } from "@/lib/core/test-cases/wording";
import type { Estimate } from "@/lib/features/chat/models/cost";
import type { TestRunDetail } from "@/lib/features/workflows/test-bench/get-test-run";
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
  name: string,
  options: TestOptions,
): Promise<Report> {
  const skill = await server.json<{ id: string }>("GET", `/skills/${encodeURIComponent(name)}`);
  const runs = `/user-skills/${skill.id}/test-runs`;
  const settings = { baseline: options.baseline, models: options.model, repeats: options.repeats };

  const estimate = await server.json<Estimate & { warnings: string[] }>(
    "POST",
    `${runs}/estimate`,
    settings,
  );
  const price = estimate.cost === null ? "" : `, about $${estimate.cost.toFixed(2)}`;
  const tokens = estimate.input_tokens + estimate.output_tokens;
  const lines = [
    `${counted(estimate.requests, "request")}, about ${counted(tokens, "token")}${price}.`,
    ...estimate.warnings,
  ];
  if (options.dryRun) return { ok: estimate.warnings.length === 0, data: estimate, lines };
  lines.forEach(progress);

  const { id } = await server.json<{ id: string }>("POST", runs, settings);
  const run = await follow(server, id).catch(async (error: unknown) => {
    if (!server.stopSignal.aborted) throw error;
    await server.unstoppable().request("POST", `/test-runs/${id}/cancel`);
    throw new Error("The run was cancelled.");
  });
  return { ok: run.passed, data: run, lines: [...describe(run), `${server.url}/test-runs/${id}`] };
}

async function follow(server: Server, id: string): Promise<TestRunDetail> {
  let shown = 0;
  for (;;) {
    const run = await server.json<TestRunDetail>("GET", `/test-runs/${id}`);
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
