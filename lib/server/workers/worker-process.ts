import "server-only";
import { spawn } from "node:child_process";
import { constants, setPriority } from "node:os";
import { appPath, isPackage } from "../app-folder";
import type { WorkerMessage, WorkerReply, WorkerRequest } from "./serve-one-job";

/** The worker keeps its own time. This is for one that hangs before it has started to. */
const START_UP_MILLISECONDS = 30_000;

/** What a parser of strangers' files needs to start. It is given none of the server's secrets. */
const PASSED_ON = ["PATH", "SystemRoot", "TMPDIR", "TEMP", "TMP"];

function workerEnvironment(): NodeJS.ProcessEnv {
  return {
    NODE_ENV: "production",
    ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])),
  };
}

interface Following<Step> {
  onStep?: (step: Step) => void;
  /** Ends the process, as a limit would. */
  stop?: AbortSignal;
}

/**
 * Does one job in a new process, and settles when that process has gone. It gives nothing if the
 * worker was stopped at a limit. `name` is a file in this folder that calls `serveOneJob`.
 */
export async function askWorker<Job, Result, Step = never>(
  name: string,
  request: WorkerRequest<Job>,
  { onStep, stop }: Following<Step> = {},
): Promise<Result | undefined> {
  if (stop?.aborted) return undefined;
  const { memoryBytes, milliseconds } = request.limits;
  // A heap below the limit makes V8 collect its garbage before the watchdog counts it.
  const heap = `--max-old-space-size=${Math.round((memoryBytes * 0.8) / 2 ** 20)}`;
  const worker = spawn(process.execPath, [heap, ...scriptOf(name)], {
    env: workerEnvironment(),
    stdio: ["ignore", "ignore", "ignore", "ipc"],
    serialization: "advanced",
  });
  const kill = (): void => void worker.kill("SIGKILL");
  const deadline = setTimeout(kill, milliseconds + START_UP_MILLISECONDS);
  stop?.addEventListener("abort", kill);

  return new Promise<Result | undefined>((resolve, reject) => {
    let reply: WorkerReply<Result> | undefined;
    worker.on("error", reject);
    worker.once("spawn", () => {
      yieldToServer(worker.pid);
      // A failure to send means that the worker has ended, which is dealt with below.
      worker.send(request, () => undefined);
    });
    worker.on("message", (message: WorkerMessage<Result, Step>) => {
      if ("step" in message) {
        deadline.refresh();
        onStep?.(message.step);
      } else {
        reply = message;
        kill();
      }
    });
    worker.once("close", (code, signal) => {
      if (reply && "error" in reply) reject(reply.error);
      else if (reply || wasStopped(code, signal)) resolve(reply?.result);
      else reject(new Error(`The ${name} ended early (${signal ?? code}).`));
    });
  }).finally(() => {
    clearTimeout(deadline);
    stop?.removeEventListener("abort", kill);
  });
}

/** A checkout runs it from source, so that it is the same file in tests, development and a build. */
function scriptOf(name: string): string[] {
  return isPackage()
    ? [appPath(`${name}.js`)]
    : ["--import", "tsx", `lib/server/workers/${name}.ts`];
}

/** V8 aborts when its heap is full. Windows has no signals, and reports either end as a code. */
function wasStopped(code: number | null, signal: NodeJS.Signals | null): boolean {
  if (process.platform === "win32") return code !== 0;
  return signal === "SIGKILL" || signal === "SIGABRT" || signal === "SIGTRAP";
}

function yieldToServer(pid: number | undefined): void {
  try {
    if (pid !== undefined) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // Refused when the server's own priority is lower still, which the worker then shares.
  }
}
