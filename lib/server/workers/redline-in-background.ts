import "server-only";
import type { JobInput, JobName, JobResult } from "@/lib/formats/redline/jobs";
import { inTurn } from "../in-turn";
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
  const request = { name, input, limits: LIMITS };
  return inTurn(`redlines by ${personId}`, 1, () =>
    inTurn("redlines", AT_ONCE, () =>
      askWorker<typeof request, JobResult<Name>>("redline-worker", request),
    ),
  );
}
