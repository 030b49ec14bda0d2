import "server-only";
import { EventEmitter } from "node:events";
import { database, type Db } from "../database";
import { inTurn } from "../in-turn";
import { describeError, log } from "../log";
import { isOutage, outlastOutage } from "../outage";
import { processWide } from "../process-wide";
import {
  heldByFirstInLine,
  type JobKind,
  type Lease,
  pinLease,
  release,
  renewLeases,
  takeNextJob,
} from "./queue";
import { GaveWay, type SlotHolder, SLOTS, whoGivesWay } from "./turns";

/** Each holds a connection, and results that come together must leave some for requests. */
const STORES_AT_ONCE = 3;

export interface RunningJob {
  subjectId: string;
  /** Aborted when the job is cancelled or taken over, and when this process is stopping. */
  signal: AbortSignal;
  /** Aborted when another job has been given its slot. It should start nothing more, and throw GaveWay. */
  turn: AbortSignal;
  /** Call it first in each transaction that stores a result. It throws unless the job is still ours. */
  hold: (tx: Db) => Promise<void>;
  /** Such a transaction, for a write that is safe to repeat. It waits out an outage. */
  store: <Result>(write: (tx: Db) => Promise<Result>) => Promise<Result>;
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

interface Run extends SlotHolder {
  abort: AbortController;
  turn: AbortController;
}

const POLL_MS = 1000;
/** A job that has given way still ends what it had begun, beside the one that took its slot. */
const MAX_RUNNING = 2 * SLOTS;
const MAX_FAILURES = 5;

const bell = (): EventEmitter => processWide("job-bell", () => new EventEmitter());

/** For after a commit that asked for or cancelled a job, to spare the wait for the next poll. */
export function wakeWorker(): void {
  bell().emit("ring");
}

/** Runs jobs in this process until the function that it returns is called. */
export function startWorker(handlers: JobHandlers): () => Promise<void> {
  const kinds = Object.keys(handlers);
  const running = new Map<string, Run & { ended: Promise<void> }>();
  const stopping = new AbortController();
  let polling = Promise.resolve();
  let waiting = false;

  const slotHolders = (): Run[] => [...running.values()].filter(({ turn }) => !turn.signal.aborted);

  async function poll(): Promise<void> {
    const ours = [...running.keys()];
    const held = ours.length > 0 ? await renewLeases(ours) : [];
    for (const lease of ours) if (!held.includes(lease)) running.get(lease)?.abort.abort();

    while (running.size < MAX_RUNNING && (await makeRoom())) {
      const job = await takeNextJob(kinds);
      if (!job) return;
      begin(job);
    }
  }

  async function makeRoom(): Promise<boolean> {
    if (slotHolders().length < SLOTS) return true;
    const held = await heldByFirstInLine(kinds);
    if (held !== undefined) whoGivesWay(slotHolders(), held, Date.now())?.turn.abort();
    return slotHolders().length < SLOTS;
  }

  function begin(job: Lease): void {
    const [abort, turn] = [new AbortController(), new AbortController()];
    const run = { userId: job.userId, since: Date.now(), abort, turn };
    const ended = perform(job, handlers[job.kind] as JobHandler, run)
      .catch(logFailure)
      .finally(() => {
        running.delete(job.lease);
        wakeWorker();
      });
    running.set(job.lease, { ...run, ended });
  }

  function pollPatiently(): Promise<void> {
    waiting = false;
    return outlastOutage(poll, { stop: stopping.signal });
  }

  function pollSoon(): void {
    if (!waiting) polling = polling.then(pollPatiently).catch(logFailure);
    waiting = true;
  }

  const timer = setInterval(pollSoon, POLL_MS);
  bell().on("ring", pollSoon);
  pollSoon();

  return async () => {
    clearInterval(timer);
    bell().off("ring", pollSoon);
    stopping.abort();
    await polling;
    for (const { abort } of running.values()) abort.abort();
    await Promise.all([...running.values()].map(({ ended }) => ended));
  };
}

async function perform(job: Lease, handler: JobHandler, { abort, turn }: Run): Promise<void> {
  const { subjectId, failures } = job;
  const { signal } = abort;
  async function hold(tx: Db): Promise<void> {
    if (await pinLease(tx, job)) return;
    abort.abort();
    signal.throwIfAborted();
  }
  function store<Result>(write: (tx: Db) => Promise<Result>): Promise<Result> {
    const attempt = (): Promise<Result> =>
      database().$transaction((tx) => hold(tx).then(() => write(tx)));
    return outlastOutage(() => inTurn("job results", STORES_AT_ONCE, attempt), { stop: signal });
  }
  const end = (next?: Parameters<typeof release>[1]): Promise<void> =>
    outlastOutage(() => release(job, next), { stop: signal });

  let runAt: Date | undefined;
  try {
    runAt = await handler.run({ subjectId, signal, turn: turn.signal, hold, store });
  } catch (error) {
    if (error instanceof GaveWay) return end({ runAt: new Date(), failures: 0 });
    // Not the job's own failure, so it does not count towards giving up.
    if (isOutage(error)) return end({ runAt: inSeconds(1), failures });
    if (!signal.aborted) {
      logFailure(error);
      if (failures + 1 < MAX_FAILURES) {
        return end({ runAt: inSeconds(2 ** failures), failures: failures + 1 });
      }
      runAt = await handler.giveUp(subjectId);
    }
  }
  // What was interrupted stays in the queue, for the next process to take at once.
  if (signal.aborted) return end({ failures });
  return end(runAt && { runAt, failures: 0 });
}

function inSeconds(seconds: number): Date {
  return new Date(Date.now() + 1000 * seconds);
}

function logFailure(error: unknown): void {
  log().error({ error: describeError(error) }, "background job failed");
}
