import { setTimeout as sleep } from "node:timers/promises";
import { startThrowawayPostgres } from "@/test/support/postgres";
import { deletionRaces, fairJobs, renaming } from "./stalls/crowd-cases";
import { endlessStream, killedUpload, outageAnswers, outageImport } from "./stalls/fault-cases";
import { hugeLint, longChange, longDocument, longMerge } from "./stalls/size-cases";
import { type Case, onStage } from "./stalls/stage";

// How long the health check waits while someone else's work is at its worst.
// Give the names of cases to run only those.

const TARGET_MS = 500;
const IDLE_MS = 3000;

const CASES: Record<string, Case> = {
  "long-change": longChange,
  "long-document": longDocument,
  "outage-answers": outageAnswers,
  "outage-import": outageImport,
  "deletion-races": deletionRaces,
  "fair-jobs": fairJobs,
  "endless-stream": endlessStream,
  "long-merge": longMerge,
  "huge-lint": hugeLint,
  renaming,
  "killed-upload": killedUpload,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CASES, name));
if (unknown) {
  console.error(`There is no case "${unknown}". Choose from ${Object.keys(CASES).join(", ")}.`);
  process.exit(2);
}

const server = await startThrowawayPostgres();
try {
  const rows = [];
  for (const [name, scenario] of Object.entries(CASES)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    console.log(`Running ${name}.`);
    const row = await onStage(server.url, scenario, async (stage) => {
      await stage.watch(() => sleep(IDLE_MS));
      const idle = Math.max(...stage.takeWaits());
      const isRight = await scenario
        .play(stage)
        .then(() => stage.checkLog())
        .then(() => true, explain);
      const waits = stage.takeWaits();
      const slowest = waits.length > 0 ? Math.max(...waits) : NaN;
      return {
        case: name,
        checks: waits.length,
        "slowest, ms": Math.round(slowest),
        "slowest when idle, ms": Math.round(idle),
        "times idle": Number((slowest / idle).toFixed(1)),
        "in time": slowest <= TARGET_MS,
        "right outcome": isRight,
      };
    });
    rows.push(row);
    if (!row["in time"] || !row["right outcome"]) process.exitCode = 1;
  }
  console.table(rows);
  console.log(`The target is ${TARGET_MS} ms.`);
} finally {
  await server.stop();
}

function explain(error: unknown): false {
  console.error(String(error).slice(0, 1000));
  return false;
}
