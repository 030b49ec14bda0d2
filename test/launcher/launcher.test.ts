import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { runningClusterUrl } from "@/cli/launcher/postgres/cluster";
import { clusterLayout } from "@/cli/launcher/postgres/layout";
import { stopOrphanedServer } from "@/cli/launcher/postgres/server";
import {
  isRunning,
  type ProcessIdentity,
  readRecordedProcess,
} from "@/cli/launcher/process-identity";
import { ApiClient } from "@/test/support/api-client";
import { type Launch, npmStart, runDeskbook } from "@/test/support/launch";
import { startThrowawayPostgres } from "@/test/support/postgres";
import { NO_FAULTS, WriteLedger } from "@/test/support/write-ledger";

const ADMIN = { email: "partner@example.com", password: "a long and private phrase" };
const FIRST_ADMIN = { DESKBOOK_ADMIN_EMAIL: ADMIN.email, DESKBOOK_ADMIN_PASSWORD: ADMIN.password };
const WELCOME = /create the first account.*\n\s*(\S+)/;

async function newDataFolder(): Promise<string> {
  const dataDir = await mkdtemp(path.join(tmpdir(), "deskbook-launcher-"));
  onTestFinished(async () => {
    await stopOrphanedServer(clusterLayout(dataDir));
    await rm(dataDir, { recursive: true });
  });
  return dataDir;
}

async function postgresOf(dataDir: string): Promise<ProcessIdentity> {
  return (await readRecordedProcess(clusterLayout(dataDir).serverRecord))!;
}

async function health(url: string): Promise<number> {
  return (await fetch(`${url}/api/health`)).status;
}

function launch(dataDir: string, settings: Record<string, string> = {}): Launch {
  const launched = npmStart({ DESKBOOK_DATA_DIR: dataDir, ...settings });
  onTestFinished(launched.stop);
  return launched;
}

test("the first start prints a set-up link, turns rivals away and stops on Ctrl-C", async () => {
  const dataDir = await newDataFolder();
  const deskbook = launch(dataDir);
  const url = await deskbook.ready();
  const postgres = await postgresOf(dataDir);

  const setupLink = WELCOME.exec(deskbook.output())![1]!;
  expect(setupLink).toContain(`${url}/`);
  expect((await fetch(setupLink)).status).toBe(200);

  const unusedFolder = await newDataFolder();
  const onSamePort = launch(unusedFolder, { PORT: new URL(url).port });
  const onSameFolder = launch(dataDir);
  expect(await onSamePort.closed).toBe(1);
  expect(onSamePort.output()).toContain("is already in use");
  expect(await readdir(unusedFolder)).toEqual([]);
  expect(await onSameFolder.closed).toBe(1);
  expect(onSameFolder.output()).toContain(`already running on ${dataDir}`);
  expect(isRunning(postgres)).toBe(true);
  expect(await health(url)).toBe(200);

  deskbook.signalGroup("SIGINT");
  expect(await deskbook.closed).toBe(0);
  expect(isRunning(postgres)).toBe(false);
  await expect(health(url)).rejects.toThrow("fetch failed");
});

test("writes survive kill -9 of the launcher, then of PostgreSQL, then of npm", async () => {
  const dataDir = await newDataFolder();
  const readSecret = () => readFile(path.join(dataDir, "secret"), "utf8");
  const ledger = new WriteLedger();
  const first = launch(dataDir, FIRST_ADMIN);
  const url = await first.ready();
  const { port } = new URL(url);
  const secret = await readSecret();
  const admin = await new ApiClient(url).signIn(ADMIN);
  let writing = await ledger.startWriting(admin, 12);
  first.signalGroup("SIGKILL");
  await Promise.all([first.closed, writing.ended]);

  const second = launch(dataDir, { PORT: port });
  await second.ready();
  writing = await ledger.startWriting(admin, 12);
  process.kill((await postgresOf(dataDir)).pid, "SIGKILL");
  expect(await second.closed).toBe(1);
  expect(second.output()).toContain("PostgreSQL stopped unexpectedly");
  await writing.ended;

  const third = launch(dataDir, { PORT: port });
  await third.ready();
  expect(await ledger.faultsIn((await runningClusterUrl(dataDir))!)).toEqual(NO_FAULTS);
  expect(await admin.must("POST", "/admin/audit-log/verify")).toMatchObject({ ok: true });
  expect(third.output()).not.toMatch(WELCOME);
  expect(await readSecret()).toBe(secret);

  const settings = { DESKBOOK_DATA_DIR: dataDir, PORT: port };
  const printed = await runDeskbook(["reset-password", ADMIN.email], settings);
  const resetPage = await fetch(/^http\S+/m.exec(printed)![0]);
  expect(await resetPage.text()).toContain(ADMIN.email);

  third.npm.kill("SIGKILL");
  await third.closed;
  expect(third.output()).toContain("Deskbook has stopped");
  expect(isRunning(await postgresOf(dataDir))).toBe(false);

  const elsewhere = await newDataFolder();
  await runDeskbook(["backup", "stopped.gz"], settings, elsewhere);
  expect(await readdir(elsewhere)).toEqual(["stopped.gz"]);
  expect(isRunning(await postgresOf(dataDir))).toBe(false);
});

test("two processes with one DATABASE_URL and secret act as one, and keep nothing on disk", async () => {
  const server = await startThrowawayPostgres();
  onTestFinished(server.stop);
  const dataDir = await newDataFolder();
  const settings = {
    ...FIRST_ADMIN,
    DATABASE_URL: server.url,
    DESKBOOK_SECRET: "shared by several processes",
  };

  const [first, second] = [launch(dataDir, settings), launch(dataDir, settings)];
  const [firstUrl, secondUrl] = await Promise.all([first.ready(), second.ready()]);
  const onFirst = await new ApiClient(firstUrl).signIn(ADMIN);
  const onSecond = Object.assign(new ApiClient(secondUrl), { token: onFirst.token });

  const { id, digest } = await onSecond.newSkill();
  expect(await onFirst.must("GET", `/user-skills/${id}`)).toMatchObject({ digest });
  expect(await onFirst.must("POST", "/admin/audit-log/verify")).toMatchObject({ ok: true });
  await onFirst.must("POST", "/auth/logout");
  expect((await onSecond.get("/users/me")).status).toBe(401);

  expect(await readdir(dataDir)).toEqual([]);
  first.npm.kill("SIGTERM");
  expect(await first.closed).toBe(0);
  expect(await health(secondUrl)).toBe(200);

  // As when the terminal or the program that read the log has gone.
  second.npm.stdout!.destroy();
  second.npm.stderr!.destroy();
  expect((await onSecond.get("/users/me")).status).toBe(401);
  second.npm.kill("SIGTERM");
  expect(await second.closed).toBe(0);
});
