import "server-only";
import { type Passages, prevailingSide, type Versions } from "@/lib/core/merge";
import { inTurn } from "../in-turn";
import type { WorkerLimits } from "./serve-one-job";
import { askWorker } from "./worker-process";

/** So few characters merge in a tenth of a second at worst. Starting a process takes longer. */
const SHORT = 100_000;
const LIMITS: WorkerLimits = { milliseconds: 60_000, memoryBytes: 2 ** 30 };
const AT_ONCE = 2;

export function isLongMerge(texts: Versions<string>): boolean {
  const { base, mine, theirs } = texts;
  return base.length + mine.length + theirs.length > SHORT && !prevailingSide(texts);
}

/** `passagesOf` in a process of its own. It gives nothing if that passes a limit. */
export function passagesInBackground(texts: Versions<string>): Promise<Passages | undefined> {
  const request = { texts, limits: LIMITS };
  return inTurn("merges", AT_ONCE, () =>
    askWorker<typeof request, Passages>("merge-worker", request),
  );
}
