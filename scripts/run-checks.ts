import { describeError } from "@/cli/errors";
import { QUICK, STAGES, type Step } from "./checks/steps";
import type { Skipped } from "./checks/test-runners";

interface Outcome {
  name: string;
  result: "passed" | "FAILED" | "not run";
  seconds: number;
  skipped: Skipped[];
}

const STEPS = STAGES.flat(2);

/**
 * Runs every step, or those named and what they need, and returns the exit code. A failure stops
 * only the steps that depend on it, so that one run shows everything there is to mend.
 */
export async function main(args: string[], stopSignal: AbortSignal): Promise<number> {
  const known = STEPS.map(({ name }) => name);
  const names = args.flatMap((name) => (name === "quick" ? QUICK : name));
  if (!names.every((name) => known.includes(name))) {
    console.error(`Usage: npm test -- [quick] [${known.join("] [")}]`);
    return 2;
  }

  const wanted = select(names.length > 0 ? names : known);
  const outcomes: Outcome[] = [];
  async function runLane(lane: Step[]): Promise<void> {
    for (const step of lane.filter((candidate) => wanted.includes(candidate))) {
      const needed = outcomes.filter(({ name }) => step.after?.includes(name));
      const blocked = stopSignal.aborted || needed.some(({ result }) => result !== "passed");
      const notRun: Outcome = { name: step.name, result: "not run", seconds: 0, skipped: [] };
      outcomes.push(blocked ? notRun : await runStep(step, stopSignal));
    }
  }
  for (const lanes of STAGES) await Promise.all(lanes.map(runLane));

  printSummary(outcomes);
  return outcomes.every(({ result }) => result === "passed") ? 0 : 1;
}

function select(names: string[]): Step[] {
  const wanted = new Set(names);
  for (const { name, after } of STEPS.toReversed()) {
    if (wanted.has(name)) after?.forEach((needed) => wanted.add(needed));
  }
  return STEPS.filter(({ name }) => wanted.has(name));
}

async function runStep({ name, run }: Step, stopSignal: AbortSignal): Promise<Outcome> {
  console.log(`\n== ${name}`);
  const start = performance.now();
  let result: Outcome["result"] = "FAILED";
  let skipped: Skipped[] = [];
  try {
    skipped = (await run(stopSignal)) ?? [];
    if (skipped.every(({ needs }) => needs)) result = "passed";
  } catch (error) {
    console.error(describeError(error));
  }
  return { name, result, seconds: (performance.now() - start) / 1000, skipped };
}

function printSummary(outcomes: Outcome[]): void {
  console.log("\n== summary");
  for (const { name, result, seconds } of outcomes) {
    console.log(`${name.padEnd(12)}${result.padEnd(8)}${seconds.toFixed(1).padStart(7)} s`);
  }

  const skipped = outcomes.flatMap((outcome) => outcome.skipped);
  for (const lacking of new Set(skipped.map(({ needs }) => needs))) {
    console.log(
      lacking
        ? `\nSkipped for want of ${lacking}:`
        : "\nSkipped with no reason, which is a failure. Give one, as test/support/needs.ts does:",
    );
    for (const { file, title } of skipped.filter(({ needs }) => needs === lacking)) {
      console.log(`  ${file}: ${title}`);
    }
  }
}
