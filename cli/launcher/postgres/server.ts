import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { open } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readIfPresent } from "../../files";
import { findFreePort } from "../free-port";
import { isRunning, readRecordedProcess, recordProcess } from "../process-identity";
import type { Account } from "./account";
import { type Binaries, postgresEnvironment } from "./installed-binaries";
import type { ClusterLayout } from "./layout";

export interface ServerOptions {
  layout: ClusterLayout;
  binaries: Binaries;
  account: Account | undefined;
  settings: Record<string, string>;
}

export interface Server {
  port: number;
  /** Settles when the server has ended, for whatever reason. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

/** PostgreSQL's "fast" shutdown: roll back open transactions, write a checkpoint and exit. */
const FAST_SHUTDOWN = "SIGINT";
const POLL_MS = 50;
const RETRY_MS = 250;
const PATIENCE_MS = 30_000;

/** A killed server's children take a moment to notice, and a free port can be taken first. */
const PASSING_FAILURE = /pre-existing shared memory block|could not create any TCP\/IP sockets/;

/** Stops the server that a killed launcher left behind. The caller holds the data folder's lock. */
export async function stopOrphanedServer(layout: ClusterLayout): Promise<void> {
  const orphan = await readRecordedProcess(layout.serverRecord);
  if (!orphan || !isRunning(orphan)) return;

  process.kill(orphan.pid, FAST_SHUTDOWN);
  const deadline = Date.now() + PATIENCE_MS;
  while (isRunning(orphan)) {
    if (Date.now() > deadline) {
      throw new Error(
        `PostgreSQL from an earlier run (process ${orphan.pid}) has not stopped yet. ` +
          `See ${layout.log}, and start again once it has.`,
      );
    }
    await sleep(POLL_MS);
  }
}

export async function portOfRunningServer(layout: ClusterLayout): Promise<number | undefined> {
  const server = await readRecordedProcess(layout.serverRecord);
  return server && isRunning(server) ? portIfReady(layout, server.pid) : undefined;
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { layout } = options;
  const previous = await readRecordedProcess(layout.serverRecord);
  const deadline = Date.now() + PATIENCE_MS;

  for (;;) {
    const logged = (await readIfPresent(layout.log)) ?? "";
    const port = await findFreePort();
    const child = await spawnServer(options, port, previous?.pid);
    const server = supervise(child, port);
    if (child.pid !== undefined) await recordProcess(layout.serverRecord, child.pid);
    if (await becomesReady(child, layout)) return server;

    const complaint = (await readIfPresent(layout.log))?.slice(logged.length) ?? "";
    if (!PASSING_FAILURE.test(complaint) || Date.now() > deadline) {
      throw new Error(`PostgreSQL did not start. It said:\n${complaint.trim()}`);
    }
    await sleep(RETRY_MS);
  }
}

async function spawnServer(
  { layout, binaries, account, settings }: ServerOptions,
  port: number,
  endedPid: number | undefined,
): Promise<ChildProcess> {
  const args = Object.entries({
    ...settings,
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    timezone: "UTC",
    log_checkpoints: "off",
  }).map(([name, value]) => `--${name}=${value}`);

  const log = await open(layout.log, "a", 0o600);
  try {
    const child = spawn(path.join(binaries.binDir, "postgres"), ["-D", layout.cluster, ...args], {
      ...account,
      cwd: "/",
      // PostgreSQL refuses to start while the id in its lock file exists, even as a zombie or as
      // some unrelated process. This variable, which pg_ctl also sets, names an id to disregard.
      // Unlike deleting the lock file, it keeps the check for the old server's children.
      env: { ...postgresEnvironment(), PG_GRANDPARENT_PID: endedPid?.toString() },
      stdio: ["ignore", log.fd, log.fd],
      // Out of reach of Ctrl-C, so that requests in flight can finish first.
      detached: true,
    });
    await once(child, "spawn");
    return child;
  } finally {
    await log.close();
  }
}

function supervise(child: ChildProcess, port: number): Server {
  const shutDown = (): boolean => child.kill(FAST_SHUTDOWN);
  // Covers an uncaught exception, after which nothing asynchronous runs.
  process.once("exit", shutDown);

  const ended = new Promise<void>((resolve) => {
    if (hasEnded(child)) resolve();
    child.once("exit", () => resolve());
  }).finally(() => process.off("exit", shutDown));

  return {
    port,
    ended,
    async stop() {
      shutDown();
      await ended;
    },
  };
}

/** Crash recovery takes as long as it takes. */
async function becomesReady(child: ChildProcess, layout: ClusterLayout): Promise<boolean> {
  while (!hasEnded(child)) {
    if ((await portIfReady(layout, child.pid)) !== undefined) return true;
    await sleep(POLL_MS);
  }
  return false;
}

/** Reads the server's lock file, as pg_ctl does. */
async function portIfReady(
  layout: ClusterLayout,
  pid: number | undefined,
): Promise<number | undefined> {
  const lockFile = await readIfPresent(path.join(layout.cluster, "postmaster.pid"));
  const lines = lockFile?.split("\n") ?? [];
  return Number(lines[0]) === pid && lines[7]?.trim() === "ready" ? Number(lines[3]) : undefined;
}

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}
