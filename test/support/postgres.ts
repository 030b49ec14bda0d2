import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import postgres, { type Row } from "postgres";
import { startCluster } from "@/cli/launcher/postgres/cluster";

export { migrate } from "@/lib/server/migrations";

export interface ThrowawayPostgres {
  /** The superuser's URL, on loopback. */
  url: string;
  /** Stops the server and deletes its files. */
  stop(): Promise<void>;
}

export async function startThrowawayPostgres(
  more: Record<string, string> = {},
): Promise<ThrowawayPostgres> {
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-postgres-"));
  const removeFolder = (): Promise<void> => rm(folder, { recursive: true, force: true });
  try {
    const settings = { max_connections: "200", ...more };
    const cluster = await startCluster(folder, { durable: false, settings });
    return { url: cluster.url, stop: () => cluster.stop().finally(removeFolder) };
  } catch (error) {
    await removeFolder();
    throw error;
  }
}

/**
 * Creates a uniquely named database and returns its URL. `template` is the name or the URL of a
 * database to copy, to which nothing may be connected.
 */
export async function createDatabase(serverUrl: string, template = "template0"): Promise<string> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const source = URL.canParse(template) ? new URL(template).pathname.slice(1) : template;
  await query(withDatabase(serverUrl, "postgres"), `create database ${name} template "${source}"`);
  return withDatabase(serverUrl, name);
}

export function withDatabase(serverUrl: string, name: string): string {
  const url = new URL(serverUrl);
  url.pathname = name;
  return url.href;
}

/** Runs one statement on a connection of its own. */
export async function query(databaseUrl: string, statement: string): Promise<Row[]> {
  const sql = postgres(databaseUrl, { max: 1 });
  try {
    return [...(await sql.unsafe(statement))];
  } finally {
    await sql.end();
  }
}
