import "server-only";
import { Worker } from "node:worker_threads";

export interface WorkerLimits {
  milliseconds: number;
  /** Of the whole process, since a PDF's streams are unpacked outside the JavaScript heap. */
  memoryBytes: number;
}

export type WorkerRequest<Job> = Job & { limits: WorkerLimits };

export type WorkerReply<Result> = { result: Result } | { error: Error };

/** A thread of its own, since the work never pauses. It also ends a process whose server has died. */
const WATCHDOG = `
  const { milliseconds, memoryBytes } = require("node:worker_threads").workerData;
  const stop = () => process.kill(process.pid, "SIGKILL");
  setTimeout(stop, milliseconds);
  setInterval(() => process.memoryUsage.rss() > memoryBytes && stop(), 25);
`;

/** The worker's side of `askWorker`. */
export function serveOneJob<Job, Result>(work: (job: Job) => Promise<Result>): void {
  const reply = (message: WorkerReply<Result>): unknown => process.send?.(message);
  process.once("message", (request: WorkerRequest<Job>) => {
    new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: request.limits });
    work(request).then(
      (result) => reply({ result }),
      (error: unknown) => reply({ error: error instanceof Error ? error : Error(String(error)) }),
    );
  });
  process.once("disconnect", () => process.exit());
}
