import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { TestRunDetail } from "@/lib/features/workflows/test-bench/get-test-run";
import { withDeskbook } from "./support/deskbook";

// Runs a built-in skill's cases, with and without the skill, on a real OpenAI-style model server.

const { values: given } = parseArgs({
  options: {
    url: { type: "string", default: "http://localhost:8080/v1" },
    model: { type: "string", default: "local" },
    context: { type: "string", default: "8192" },
    skill: { type: "string", default: "contract-qa" },
    repeats: { type: "string", default: "3" },
  },
});

await withDeskbook(
  async ({ admin }) => {
    const skill = await admin.must("GET", `/skills/${given.skill}`);
    const settings = { baseline: "none", repeats: Number(given.repeats) };
    const { id } = await admin.must("POST", `/user-skills/${skill.id}/test-runs`, settings);
    let run: TestRunDetail;
    do {
      await sleep(2000);
      run = await admin.must("GET", `/test-runs/${id}`);
    } while (run.status === "pending" || run.status === "running");

    for (const { arm, output, error, checks } of run.results) {
      console.log(arm === 0 ? "With the skill:" : "Without:", error ?? JSON.stringify(output));
      for (const { verdict, text, reason } of checks)
        console.log(`  ${verdict}: ${text} (${reason})`);
    }
    console.dir({ status: run.status, ...run.summary }, { depth: null });
  },
  {
    OPENAI_BASE_URL: given.url,
    DESKBOOK_MODEL: given.model,
    DESKBOOK_MODEL_CONTEXT: given.context,
    DESKBOOK_MODEL_TOOLS: "false",
    DESKBOOK_JOB_CONCURRENCY: "1",
  },
);
