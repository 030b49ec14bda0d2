import { execFile } from "node:child_process";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { promisify } from "node:util";
import { syncFolder } from "../../files";
import { type Account, handOver } from "./account";
import { type Binaries, postgresEnvironment } from "./installed-binaries";

interface NewCluster {
  clusterDir: string;
  binaries: Binaries;
  account: Account | undefined;
  superuser: string;
  password: string;
  durable: boolean;
}

/** Left to the environment, a machine without LANG would get SQL_ASCII. */
const LOCALE = process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8";

/** Builds the cluster aside and then moves it into place, so that it is whole or absent. */
export async function createCluster(cluster: NewCluster): Promise<void> {
  const { clusterDir, binaries, account } = cluster;
  const draft = `${clusterDir}.draft`;
  const passwordFile = `${draft}-password`;

  async function removeDrafts(): Promise<void> {
    await rm(draft, { recursive: true, force: true });
    await rm(passwordFile, { force: true });
  }

  await removeDrafts();
  try {
    await mkdir(draft, { mode: 0o700 });
    await writeFile(passwordFile, cluster.password, { mode: 0o600 });
    await handOver(draft, account);
    await handOver(passwordFile, account);
    const args = [
      `--pgdata=${draft}`,
      `--username=${cluster.superuser}`,
      `--pwfile=${passwordFile}`,
      "--auth=scram-sha-256",
      "--encoding=UTF8",
      `--locale=${LOCALE}`,
      "--data-checksums",
      ...(cluster.durable ? [] : ["--no-sync"]),
    ];
    const options = { ...account, cwd: "/", env: postgresEnvironment() };
    const initdb = path.join(binaries.binDir, "initdb");
    await promisify(execFile)(initdb, args, options).catch((cause: unknown) => {
      throw new Error("PostgreSQL could not create its files.", { cause });
    });
    await rename(draft, clusterDir);
    await syncFolder(path.dirname(clusterDir));
  } finally {
    await removeDrafts();
  }
}
