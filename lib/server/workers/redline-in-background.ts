import "server-only";
import pLimit, { type LimitFunction } from "p-limit";
import type { JobInput, JobName, JobResult } from "@/lib/formats/redline/jobs";
import { processWide } from "../process-wide";
import type { WorkerLimits } from "./serve-one-job";
import { askWorker } from "./worker-process";

const LIMITS: WorkerLimits = { milliseconds: 120_000, memoryBytes: 1.5 * 2 ** 30 };
const AT_ONCE = 2;

/**
 * Does a redline's heavy work in a process of its own, and gives nothing if that passes the limit
 * on time or memory. A person's jobs go one at a time, so that theirs never fill the queue.
 */
export function redlineInBackground<Name extends JobName>(
  personId: string,
  name: Name,
  input: JobInput<Name>,
): Promise<JobResult<Name> | undefined> {
  const inTurn = processWide("redlines", () => pLimit(AT_ONCE));
  const people = processWide("redlines by person", () => new Map<string, LimitFunction>());
  const inOwnTurn = people.get(personId) ?? pLimit(1);
  people.set(personId, inOwnTurn);
  const request = { name, input, limits: LIMITS };
  return inOwnTurn(() =>
    inTurn(() => askWorker<typeof request, JobResult<Name>>("redline-worker", request)),
  );
}
