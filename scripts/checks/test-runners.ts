import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { JSONReport, JSONReportSuite } from "@playwright/test/reporter";
import type { JsonTestResults } from "vitest/reporters";
import { runTool } from "@/cli/launcher/run-tool";

export interface Skipped {
  file: string;
  title: string;
  needs: string | undefined;
}

export async function runVitest(args: string[], stopSignal: AbortSignal): Promise<Skipped[]> {
  const { testResults } = await readReport<JsonTestResults>((file) => {
    const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`];
    return runTool("vitest", ["run", ...args, ...reporters], { stopSignal });
  });
  return testResults.flatMap(({ name, assertionResults }) =>
    assertionResults
      .filter(({ status }) => status !== "passed")
      .map(({ fullName, meta }) => ({
        file: path.relative(".", name),
        title: fullName,
        needs: (meta as { needs?: string }).needs,
      })),
  );
}

export async function runPlaywright(stopSignal: AbortSignal): Promise<Skipped[]> {
  const { suites } = await readReport<JSONReport>((file) => {
    const env = { PLAYWRIGHT_JSON_OUTPUT_FILE: file };
    return runTool("playwright", ["test", "--reporter=list,json"], { stopSignal, env });
  });
  return suites.flatMap(skippedIn);
}

function skippedIn({ specs, suites = [] }: JSONReportSuite): Skipped[] {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests
      .filter(({ status }) => status === "skipped")
      .map(({ annotations }) => ({
        file: `e2e/${file}`,
        title,
        needs: annotations.find(({ type }) => type === "skip")?.description,
      })),
  );
  return [...own, ...suites.flatMap(skippedIn)];
}

async function readReport<Report>(write: (file: string) => Promise<void>): Promise<Report> {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-report-"));
  const file = path.join(folder, "report.json");
  try {
    await write(file);
    return JSON.parse(await readFile(file, "utf8")) as Report;
  } finally {
    await rm(folder, { recursive: true });
  }
}
