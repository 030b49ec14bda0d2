import "server-only";
import { spawn } from "node:child_process";
import pLimit from "p-limit";
import { findConfidential, type Finding, type Sources } from "@/lib/core/confidentiality";
import { appPath, isPackage } from "../app-folder";
import { processWide } from "../process-wide";
import { workerEnvironment } from "./worker-process";

/** So few characters are checked in about a tenth of a second. Starting a process takes longer. */
const SHORT = 20_000;
const AT_ONCE = 2;

/** `findConfidential`, in a process of its own when there is enough to read to stall the server. */
export async function checkInBackground(parts: string[], sources: Sources): Promise<Finding[]> {
  const texts = [...parts, ...sources.messages, ...sources.documents];
  if (texts.reduce((sum, { length }) => sum + length, 0) <= SHORT) {
    return findConfidential(parts, sources);
  }
  return processWide("checks", () => pLimit(AT_ONCE))(() => askWorker(parts, sources));
}

function askWorker(parts: string[], sources: Sources): Promise<Finding[]> {
  const script = isPackage()
    ? [appPath("check-worker.js")]
    : ["--import", "tsx", "lib/server/workers/check-worker.ts"];
  const worker = spawn(process.execPath, script, {
    env: workerEnvironment(),
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
  });
  return new Promise((resolve, reject) => {
    worker.on("error", reject);
    worker.once("spawn", () => worker.send({ parts, sources }));
    worker.once("message", (findings: Finding[]) => {
      resolve(findings);
      worker.kill("SIGKILL");
    });
    worker.once("close", (code, signal) =>
      reject(new Error(`The confidentiality check ended early (${signal ?? code}).`)),
    );
  });
}
