import { spawnSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { needs } from "@/test/support/needs";
import { query } from "@/test/support/postgres";
import { readRecordedProcess } from "../process-identity";
import { type Cluster, startCluster } from "./cluster";
import { findEmbeddedPackage } from "./embedded-binaries";
import { type Binaries, findInstalledBinaries } from "./installed-binaries";
import { clusterLayout } from "./layout";

vi.setConfig({ testTimeout: 60_000, hookTimeout: 60_000 });

const isRoot = process.getuid?.() === 0;
const embedded = await findEmbeddedPackage();
const onMachine = findInstalledBinaries(undefined).filter(({ major }) => major >= 15);

/** Private, as `mktemp -d` makes it. */
async function newFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-cluster-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

async function start(dataDir: string, installed: Binaries[] = onMachine): Promise<Cluster> {
  const cluster = await startCluster(dataDir, { durable: false, installed });
  onTestFinished(cluster.stop);
  return cluster;
}

async function show(cluster: Cluster, setting: string): Promise<string> {
  const [row] = await query(cluster.url, `select current_setting('${setting}') as value`);
  return row!.value;
}

async function majorOf(cluster: Cluster): Promise<number> {
  return Number.parseInt(await show(cluster, "server_version"), 10);
}

async function killServer(dataDir: string, cluster: Cluster): Promise<void> {
  const server = await readRecordedProcess(clusterLayout(dataDir).serverRecord);
  process.kill(server!.pid, "SIGKILL");
  await cluster.ended;
}

describe.for([
  { kind: "installed", installed: onMachine, major: onMachine[0]?.major },
  { kind: "embedded", installed: [], major: embedded?.major },
])("with $kind binaries", ({ installed, major }) => {
  test(
    "a new cluster is UTF-8 and admits only its password",
    needs("such a PostgreSQL", major),
    async () => {
      const dataDir = await newFolder();
      const cluster = await start(dataDir, installed);

      expect(await majorOf(cluster)).toBe(major);
      expect(await query(cluster.url, "select lower('ÉTÉ')")).toEqual([{ lower: "été" }]);
      expect(await show(cluster, "listen_addresses")).toBe("127.0.0.1");
      expect(await show(cluster, "unix_socket_directories")).toBe("");
      expect((await stat(clusterLayout(dataDir).password)).mode & 0o777).toBe(0o600);

      const guess = new URL(cluster.url);
      guess.password = "postgres";
      await expect(query(guess.href, "select 1")).rejects.toThrow("password authentication failed");
    },
  );

  test("data survives kill -9 of the server", needs("such a PostgreSQL", major), async () => {
    const dataDir = await newFolder();
    const first = await start(dataDir, installed);
    await query(first.url, "create table notes as select 'kept' as note");

    await killServer(dataDir, first);
    const second = await start(dataDir, installed);

    expect(await query(second.url, "select note from notes")).toEqual([{ note: "kept" }]);
  });
});

test("a server left running by a killed launcher is stopped first", async () => {
  const dataDir = await newFolder();
  const orphan = await start(dataDir);
  await query(orphan.url, "create table notes as select 'kept' as note");

  const cluster = await start(dataDir);

  await orphan.ended;
  expect(await query(cluster.url, "select note from notes")).toEqual([{ note: "kept" }]);
});

test(
  "a cluster keeps its major version when another is installed",
  needs("the embedded PostgreSQL", embedded),
  async () => {
    const dataDir = await newFolder();
    await (await start(dataDir, [])).stop();

    const cluster = await start(dataDir, [{ major: 99, binDir: "/nowhere" }]);

    expect(await majorOf(cluster)).toBe(embedded!.major);
  },
);

test("a cluster whose major version is gone is left alone", async () => {
  const dataDir = await newFolder();
  await (await start(dataDir)).stop();
  const layout = clusterLayout(dataDir);
  await writeFile(path.join(layout.cluster, "PG_VERSION"), "99\n");
  const snapshot = async () => ({
    files: await readdir(dataDir, { recursive: true }),
    control: await readFile(path.join(layout.cluster, "global/pg_control")),
  });
  const before = await snapshot();

  await expect(start(dataDir)).rejects.toThrow("made by PostgreSQL 99");

  expect(await snapshot()).toEqual(before);
});

test("a server that cannot start is reported in its own words", async () => {
  const settings = { max_connections: "plenty" };

  await expect(startCluster(await newFolder(), { durable: false, settings })).rejects.toThrow(
    /did not start[^]*max_connections/,
  );
});

describe("as root", needs("the root account", isRoot), () => {
  test("PostgreSQL's account gets neither our files nor our environment", async () => {
    vi.stubEnv("DESKBOOK_SECRET", "not-for-postgres");
    onTestFinished(() => void vi.unstubAllEnvs());
    const dataDir = await newFolder();
    const layout = clusterLayout(dataDir);
    const cluster = await start(dataDir);
    const { uid, gid } = await stat(layout.cluster);
    const permits = (flag: string, file: string) =>
      spawnSync("test", [flag, file], { uid, gid }).status === 0;

    expect(permits("-w", layout.cluster)).toBe(true);
    expect(permits("-w", dataDir)).toBe(false);
    expect(permits("-r", layout.password)).toBe(false);

    await query(cluster.url, "create table seen (line text); copy seen from program 'env'");
    const seen = JSON.stringify(await query(cluster.url, "select line from seen"));
    expect(seen).toContain("PATH=");
    expect(seen).not.toContain("not-for-postgres");
  });

  test("a data folder inside a private one is refused, and that one stays private", async () => {
    const parent = await newFolder();
    const dataDir = path.join(parent, "data");
    await mkdir(dataDir);

    await expect(start(dataDir)).rejects.toThrow("a folder above it is private");

    expect((await stat(parent)).mode & 0o777).toBe(0o700);
    expect(await readdir(dataDir)).toEqual([]);
  });
});
