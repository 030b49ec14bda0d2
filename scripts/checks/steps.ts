import { buildIfStale, generateClientIfStale } from "@/cli/launcher/build";
import { runTool } from "@/cli/launcher/run-tool";
import { findBrowser } from "@/test/support/browser";
import { runPlaywright, runVitest, type Skipped } from "./test-runners";

export interface Step {
  name: string;
  /** Throws if the step fails. One that runs tests returns those that were skipped. */
  run(stopSignal: AbortSignal): Promise<Skipped[]> | Promise<void>;
  /** The earlier steps whose output this one uses. */
  after?: string[];
}

const client = ["client"];
const build = ["build"];

/** Stages run in turn, and the lanes of a stage side by side, so that no core stands idle. */
export const STAGES: Step[][][] = [
  [[{ name: "client", run: generateClientIfStale }], [{ name: "browser", run: ensureBrowser }]],
  [
    [
      { name: "format", run: tool("prettier", "--check", ".") },
      { name: "lint", run: tool("eslint", "--max-warnings=0", "."), after: client },
    ],
    [
      { name: "imports", run: tool("tsx", "scripts/check-imports.ts"), after: client },
      // In one lane with the build, since both write to .next.
      { name: "types", run: checkTypes, after: client },
      { name: "unused", run: tool("knip"), after: client },
      { name: "build", run: buildIfStale, after: client },
    ],
  ],
  [
    [
      { name: "unit", run: vitest("--project=unit"), after: client },
      { name: "operations", run: vitest("--project=operations"), after: client },
    ],
    [
      { name: "access", run: vitest("--project=access"), after: client },
      { name: "launcher", run: vitest("-c", "test/launcher/vitest.config.ts"), after: build },
      { name: "package", run: vitest("-c", "test/package/vitest.config.ts"), after: build },
    ],
  ],
  [[{ name: "e2e", run: runPlaywright, after: ["build", "browser"] }]],
];

/** For daily work: no build, no browser and no network. */
export const QUICK = ["format", "imports", "types", "unit", "access"];

function vitest(...args: string[]): Step["run"] {
  return (stopSignal) => runVitest(args, stopSignal);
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
