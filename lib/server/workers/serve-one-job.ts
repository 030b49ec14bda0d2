import "server-only";
import { Worker } from "node:worker_threads";

export interface WorkerLimits {
  /** For the job, or for each step of one that reports its steps. */
  milliseconds: number;
  /** Of the whole process, since a PDF's streams are unpacked outside the JavaScript heap. */
  memoryBytes: number;
}

export type WorkerRequest<Job> = Job & { limits: WorkerLimits };

export type WorkerReply<Result> = { result: Result } | { error: Error };

export type WorkerMessage<Result, Step> = WorkerReply<Result> | { step: Step };

/** A thread of its own, since the work never pauses. It also ends a process whose server has died. */
const WATCHDOG = `
  const { parentPort, workerData: { milliseconds, memoryBytes } } = require("node:worker_threads");
  const stop = () => process.kill(process.pid, "SIGKILL");
  const deadline = setTimeout(stop, milliseconds);
  parentPort.on("message", () => deadline.refresh());
  setInterval(() => process.memoryUsage.rss() > memoryBytes && stop(), 25);
`;

/** The worker's side of `askWorker`. */
export function serveOneJob<Job, Result, Step = never>(
  work: (job: Job, report: (step: Step) => void) => Promise<Result>,
): void {
  const reply = (message: WorkerMessage<Result, Step>): unknown => process.send?.(message);
  process.once("message", (request: WorkerRequest<Job>) => {
    const watchdog = new Worker(WATCHDOG, { eval: true, execArgv: [], workerData: request.limits });
    function report(step: Step): void {
      watchdog.postMessage("step");
      reply({ step });
    }
    work(request, report).then(
      (result) => reply({ result }),
      (error: unknown) => reply({ error: error instanceof Error ? error : Error(String(error)) }),
    );
  });
  process.once("disconnect", () => process.exit());
}
