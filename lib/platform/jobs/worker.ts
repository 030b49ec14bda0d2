import { EventEmitter } from "node:events";
import type { Db } from "../database";
import { describeError, log } from "../log";
import { processWide } from "../process-wide";
import { type JobKind, type Lease, pinLease, release, renewLeases, takeDueJobs } from "./queue";

export interface RunningJob {
  subjectId: string;
  /** Aborted when the job is cancelled or taken over, and when this process is stopping. */
  signal: AbortSignal;
  /** Call it first in each transaction that stores a result. It throws unless the job is still ours. */
  hold: (tx: Db) => Promise<void>;
}

export interface JobHandler {
  /**
   * May be cut off at any point and called again, so it must pass over what is already done. To be
   * run again later, it returns when.
   */
  run: (job: RunningJob) => Promise<Date | undefined>;
  /** After `run` has thrown too often. It should leave something that a person can see. */
  giveUp: (subjectId: string) => Promise<Date | undefined>;
}

export type JobHandlers = Partial<Record<JobKind, JobHandler>>;

const POLL_MS = 1000;
const MAX_RUNNING = 8;
const MAX_FAILURES = 5;

const bell = (): EventEmitter => processWide("job-bell", () => new EventEmitter());

/** For after a commit that asked for or cancelled a job, to spare the wait for the next poll. */
export function wakeWorker(): void {
  bell().emit("ring");
}

/** Runs jobs in this process until the function that it returns is called. */
export function startWorker(handlers: JobHandlers): () => Promise<void> {
  const running = new Map<string, { abort: AbortController; ended: Promise<void> }>();
  let polling = Promise.resolve();
  let waiting = false;

  async function poll(): Promise<void> {
    waiting = false;
    const ours = [...running.keys()];
    const held = ours.length > 0 ? await renewLeases(ours) : [];
    for (const lease of ours) if (!held.includes(lease)) running.get(lease)?.abort.abort();

    for (const job of await takeDueJobs(Object.keys(handlers), MAX_RUNNING - running.size)) {
      const abort = new AbortController();
      const ended = perform(job, handlers[job.kind] as JobHandler, abort)
        .catch(logFailure)
        .finally(() => {
          running.delete(job.lease);
          wakeWorker();
        });
      running.set(job.lease, { abort, ended });
    }
  }

  function pollSoon(): void {
    if (!waiting) polling = polling.then(poll).catch(logFailure);
    waiting = true;
  }

  const timer = setInterval(pollSoon, POLL_MS);
  bell().on("ring", pollSoon);
  pollSoon();

  return async () => {
    clearInterval(timer);
    bell().off("ring", pollSoon);
    await polling;
    for (const { abort } of running.values()) abort.abort();
    await Promise.all([...running.values()].map(({ ended }) => ended));
  };
}

async function perform(job: Lease, handler: JobHandler, abort: AbortController): Promise<void> {
  const { subjectId, failures } = job;
  const { signal } = abort;
  async function hold(tx: Db): Promise<void> {
    if (await pinLease(tx, job)) return;
    abort.abort();
    signal.throwIfAborted();
  }

  let runAt: Date | undefined;
  try {
    runAt = await handler.run({ subjectId, signal, hold });
  } catch (error) {
    if (!signal.aborted) {
      logFailure(error);
      if (failures + 1 < MAX_FAILURES) {
        const retryAt = new Date(Date.now() + 1000 * 2 ** failures);
        return release(job, { runAt: retryAt, failures: failures + 1 });
      }
      runAt = await handler.giveUp(subjectId);
    }
  }
  // What was interrupted stays in the queue, for the next process to take at once.
  if (signal.aborted) return release(job, { failures });
  return release(job, runAt && { runAt, failures: 0 });
}

function logFailure(error: unknown): void {
  log().error({ error: describeError(error) }, "background job failed");
}
