import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { hasErrorCode } from "@/cli/errors";
import { runningClusterUrl } from "@/cli/launcher/postgres/cluster";
import { clusterLayout } from "@/cli/launcher/postgres/layout";
import { stopOrphanedServer } from "@/cli/launcher/postgres/server";
import { readRecordedProcess } from "@/cli/launcher/process-identity";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { type Launch, npmStart } from "@/test/support/launch";
import { query } from "@/test/support/postgres";
import { NO_FAULTS, WriteLedger, WRITERS } from "@/test/support/write-ledger";
import { percentile } from "./support/deskbook";

// Rounds of kill -9 during concurrent saves, on a private cluster with its usual, durable settings.
// After each, nothing is done but what a supervisor would do: start Deskbook if it has ended.

const ROUNDS = 20;
const VICTIMS = ["app", "postmaster", "checkpointer", "everything"] as const;
const PATIENCE_MS = 60_000;

type Victim = (typeof VICTIMS)[number];

const dataDir = await mkdtemp(path.join(tmpdir(), "deskbook-crash-"));

function start(port: string): Launch {
  return npmStart({
    PORT: port,
    DESKBOOK_DATA_DIR: dataDir,
    DESKBOOK_ADMIN_EMAIL: ADMIN.email,
    DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
  });
}

async function databaseUrl(): Promise<string> {
  const url = await runningClusterUrl(dataDir);
  if (url === undefined) throw new Error("PostgreSQL is not running.");
  return url;
}

async function databaseProcesses(victim: Victim): Promise<number[]> {
  if (victim === "app") return [];
  const postmaster = await readRecordedProcess(clusterLayout(dataDir).serverRecord);
  if (!postmaster) throw new Error("PostgreSQL was never started.");
  if (victim === "postmaster") return [postmaster.pid];

  const children = await query(
    await databaseUrl(),
    "select pid, backend_type from pg_stat_activity where pid <> pg_backend_pid()",
  );
  return victim === "everything"
    ? [postmaster.pid, ...children.map(({ pid }) => Number(pid))]
    : children.filter((child) => child.backend_type === victim).map(({ pid }) => Number(pid));
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch (error) {
    if (!hasErrorCode(error, "ESRCH")) throw error;
  }
}

async function untilHealthy(url: string): Promise<void> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  while (!(await fetch(`${url}/api/health`, { signal })).ok) await sleep(50);
}

let app = start("0");
try {
  const url = await app.ready();
  const admin = await new ApiClient(url).signIn(ADMIN);
  const ledger = new WriteLedger();
  const rounds = [];

  for (let round = 0; round < ROUNDS; round++) {
    const victim = VICTIMS[round % VICTIMS.length] ?? "app";
    const writing = await ledger.startWriting(admin, 50);
    const pids = await databaseProcesses(victim);
    await sleep(Math.random() * 1000);

    const killedAt = performance.now();
    if (victim === "app" || victim === "everything") app.signalGroup("SIGKILL");
    pids.forEach(kill);
    await writing.ended;
    // When one of its children dies, PostgreSQL recovers by itself, under the running app.
    if (victim !== "checkpointer") {
      await app.closed;
      app = start(new URL(url).port);
      await app.ready();
    }
    await untilHealthy(url);
    const seconds = Math.round((performance.now() - killedAt) / 100) / 10;

    const faults = await ledger.faultsIn(await databaseUrl());
    const { ok, checked } = await admin.must("POST", "/admin/audit-log/verify");
    const saves = ledger.acknowledged.length;
    rounds.push({ victim, saves, ...faults, verifies: ok, events: checked, seconds });
    if (!ok || !isDeepStrictEqual(faults, NO_FAULTS)) process.exitCode = 1;
  }
  await admin.newSkill();

  console.log(`${WRITERS} writers. Saves and events are running totals.`);
  console.table(rounds);
  for (const victim of VICTIMS) {
    const times = rounds.filter((round) => round.victim === victim).map(({ seconds }) => seconds);
    console.log(
      `${victim}: serving again in ${percentile(times, 0.5)} s, at worst ${Math.max(...times)} s`,
    );
  }
} finally {
  await app.stop();
  await stopOrphanedServer(clusterLayout(dataDir));
  await rm(dataDir, { recursive: true });
}
