import "server-only";
import { findConfidential, type Finding, type Sources } from "@/lib/core/confidentiality";
import { inTurn } from "../in-turn";
import type { WorkerLimits } from "./serve-one-job";
import { askWorker } from "./worker-process";

/** So few characters are checked in about a tenth of a second. Starting a process takes longer. */
const SHORT = 20_000;
const AT_ONCE = 2;
/** Only to end a process that has gone wrong. */
const LIMITS: WorkerLimits = { milliseconds: 30 * 60_000, memoryBytes: 4 * 2 ** 30 };

/** `findConfidential`, in a process of its own when there is enough to read to stall the server. */
export async function checkInBackground(parts: string[], sources: Sources): Promise<Finding[]> {
  const texts = [...parts, ...sources.messages, ...sources.documents];
  if (texts.reduce((sum, { length }) => sum + length, 0) <= SHORT) {
    return findConfidential(parts, sources);
  }
  const request = { parts, sources, limits: LIMITS };
  const findings = await inTurn("checks", AT_ONCE, () =>
    askWorker<typeof request, Finding[]>("check-worker", request),
  );
  if (!findings) throw new Error("The confidentiality check was stopped before it ended.");
  return findings;
}
