import { existsSync } from "node:fs";
import postgres from "postgres";
import { readIfPresent } from "../../files";
import { readOrCreateSecret } from "../secret-file";
import { admit, chooseAccount } from "./account";
import { chooseBinaries } from "./choose-binaries";
import { createCluster } from "./create-cluster";
import { type Binaries, findInstalledBinaries } from "./installed-binaries";
import { clusterLayout } from "./layout";
import { portOfRunningServer, type Server, startServer, stopOrphanedServer } from "./server";

export interface Cluster extends Server {
  /** The superuser's URL for Deskbook's database. */
  url: string;
}

interface ClusterOptions {
  /** False trades safety in a power cut for speed. */
  durable?: boolean;
  /** Further PostgreSQL settings. */
  settings?: Record<string, string>;
  /** The installed servers to choose from, in place of those found on this machine. */
  installed?: Binaries[];
}

const SUPERUSER = "deskbook";
const DATABASE = "deskbook";

/**
 * Starts the private PostgreSQL in `dataDir`, creating it the first time. It listens on loopback
 * and admits only the generated password. The caller must be the folder's only user.
 */
export async function startCluster(
  dataDir: string,
  options: ClusterOptions = {},
): Promise<Cluster> {
  const { durable = true } = options;
  const layout = clusterLayout(dataDir);
  const isNew = !existsSync(layout.cluster);
  if (!isNew && !existsSync(layout.password)) {
    throw new Error(
      `The database's password, ${layout.password}, is missing. Restore it from a backup.`,
    );
  }

  const account = await chooseAccount(layout.cluster);
  if (account) await admit(account, dataDir);
  await stopOrphanedServer(layout);

  const installed = options.installed ?? findInstalledBinaries(account);
  const binaries = await chooseBinaries(layout, account, installed);
  const password = await readOrCreateSecret(layout.password);
  if (isNew) {
    const clusterDir = layout.cluster;
    await createCluster({ clusterDir, binaries, account, superuser: SUPERUSER, password, durable });
  }

  const settings = { fsync: durable ? "on" : "off", ...options.settings };
  const server = await startServer({ layout, binaries, account, settings });
  const origin = originOf(password, server.port);
  try {
    await ensureDatabase(origin);
  } catch (error) {
    await server.stop();
    throw error;
  }
  return { ...server, url: `${origin}/${DATABASE}` };
}

/** The URL of the cluster in `dataDir`, if some process has it running. */
export async function runningClusterUrl(dataDir: string): Promise<string | undefined> {
  const layout = clusterLayout(dataDir);
  const port = await portOfRunningServer(layout);
  const password = await readIfPresent(layout.password);
  if (port === undefined || password === undefined) return undefined;
  return `${originOf(password.trim(), port)}/${DATABASE}`;
}

function originOf(password: string, port: number): string {
  return `postgresql://${SUPERUSER}:${encodeURIComponent(password)}@127.0.0.1:${port}`;
}

async function ensureDatabase(origin: string): Promise<void> {
  const sql = postgres(`${origin}/postgres`, { max: 1 });
  try {
    const existing = await sql`select from pg_database where datname = ${DATABASE}`;
    if (existing.length === 0) await sql`create database ${sql(DATABASE)}`;
  } finally {
    await sql.end();
  }
}
