import { describeError } from "@/cli/errors";
import { buildIfStale, generateClientIfStale } from "@/cli/launcher/build";
import { runTool } from "@/cli/launcher/run-tool";
import { findBrowser } from "@/test/support/browser";

interface Step {
  name: string;
  run(stopSignal: AbortSignal): Promise<void>;
  /** The earlier steps whose output this one uses. */
  needs?: string[];
  /** Runs only when named. */
  optional?: boolean;
}

interface Outcome {
  name: string;
  result: "passed" | "FAILED" | "not run";
  seconds: number;
}

const client = ["client"];
const app = ["build", "browser"];

/** Stages run in turn, and the lanes of a stage side by side, so that no core stands idle. */
const STAGES: Step[][][] = [
  [
    [
      { name: "client", run: generateClientIfStale },
      { name: "browser", run: ensureBrowser },
    ],
  ],
  [
    [{ name: "lint", run: tool("eslint", "--max-warnings=0", "."), needs: client, optional: true }],
    [
      { name: "format", run: tool("prettier", "--check", "."), optional: true },
      { name: "types", run: checkTypes, needs: client, optional: true },
      { name: "unused", run: tool("knip"), needs: client, optional: true },
    ],
  ],
  [
    [
      { name: "build", run: buildIfStale, needs: client },
      {
        name: "launcher",
        run: tool("vitest", "run", "-c", "test/launcher/vitest.config.ts"),
        needs: ["build"],
        optional: true,
      },
    ],
    [{ name: "vitest", run: tool("vitest", "run"), needs: client }],
  ],
  [
    [
      { name: "e2e", run: tool("playwright", "test", "--project=e2e"), needs: app },
      {
        name: "sweep",
        run: tool("playwright", "test", "--project=sweep"),
        needs: app,
        optional: true,
      },
    ],
  ],
];

const STEPS = STAGES.flat(2);

/**
 * Runs the usual steps, or those named and what they need, and returns the exit code. A failure stops
 * only the steps that depend on it, so that one run shows everything there is to mend.
 */
export async function main(names: string[], stopSignal: AbortSignal): Promise<number> {
  const known = STEPS.map(({ name }) => name);
  if (!names.every((name) => known.includes(name))) {
    console.error(`Usage: npm test -- [${known.join("] [")}]`);
    return 2;
  }

  const usual = STEPS.filter(({ optional }) => !optional).map(({ name }) => name);
  const wanted = select(names.length > 0 ? names : usual);
  const outcomes: Outcome[] = [];
  async function runLane(lane: Step[]): Promise<void> {
    for (const step of lane.filter((candidate) => wanted.includes(candidate))) {
      const needed = outcomes.filter(({ name }) => step.needs?.includes(name));
      const blocked = stopSignal.aborted || needed.some(({ result }) => result !== "passed");
      const skipped: Outcome = { name: step.name, result: "not run", seconds: 0 };
      outcomes.push(blocked ? skipped : await runStep(step, stopSignal));
    }
  }
  for (const lanes of STAGES) await Promise.all(lanes.map(runLane));

  printSummary(outcomes);
  return outcomes.every(({ result }) => result === "passed") ? 0 : 1;
}

function select(names: string[]): Step[] {
  const wanted = new Set(names);
  for (const { name, needs } of STEPS.toReversed()) {
    if (wanted.has(name)) needs?.forEach((needed) => wanted.add(needed));
  }
  return STEPS.filter(({ name }) => wanted.has(name));
}

async function runStep({ name, run }: Step, stopSignal: AbortSignal): Promise<Outcome> {
  console.log(`\n== ${name}`);
  const start = performance.now();
  let result: Outcome["result"] = "passed";
  try {
    await run(stopSignal);
  } catch (error) {
    console.error(describeError(error));
    result = "FAILED";
  }
  return { name, result, seconds: (performance.now() - start) / 1000 };
}

function printSummary(outcomes: Outcome[]): void {
  console.log("\n== summary");
  for (const { name, result, seconds } of outcomes) {
    console.log(`${name.padEnd(10)}${result.padEnd(8)}${seconds.toFixed(1).padStart(7)} s`);
  }
}

function tool(name: string, ...args: string[]): Step["run"] {
  return (stopSignal) => runTool(name, args, { stopSignal });
}

async function checkTypes(stopSignal: AbortSignal): Promise<void> {
  await runTool("next", ["typegen"], { stopSignal, quiet: true });
  await runTool("tsc", [], { stopSignal });
}

async function ensureBrowser(stopSignal: AbortSignal): Promise<void> {
  if (findBrowser() === undefined) {
    await runTool("playwright", ["install", "chromium"], { stopSignal }).catch((cause: unknown) => {
      throw new Error(
        "The browser tests need Chromium or Chrome. None was found, and downloading one failed.\n" +
          "Install either, or set DESKBOOK_BROWSER to its executable.",
        { cause },
      );
    });
  }
  console.log(findBrowser());
}
