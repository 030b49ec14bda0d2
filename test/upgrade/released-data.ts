import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { inspectBackup } from "@/cli/launcher/backup/inspect-backup";
import { restoreBackup } from "@/cli/launcher/backup/restore-backup";
import { readMigrations } from "@/lib/server/migrations";
import { createDatabase, query } from "@/test/support/postgres";
import { RECORDED } from "./recording";

export const stopSignal = new AbortController().signal;

const migrations = await readMigrations();
const backup = await inspectBackup(RECORDED.backup, migrations, stopSignal);
const tables = backup.manifest.tables.map(({ name }) => name);

/** A database as the release left it, with none of the later migrations. */
export async function releasedDatabase(): Promise<string> {
  const released = backup.manifest.migrations.map(({ name }) => name);
  const earlier = migrations.filter(({ name }) => released.includes(name));
  const url = await createDatabase(process.env.TEST_TEMPLATE_URL!);
  await restoreBackup(url, backup, earlier, stopSignal);
  return url;
}

/** By table. It is read from the file's lines, so that it does not depend on restoring. */
export function countsInBackup(): Record<string, number> {
  const [, ...sections] = gunzipSync(readFileSync(RECORDED.backup)).toString().split("\0");
  return Object.fromEntries(tables.map((name, at) => [name, sections[at]!.split("\n").length - 1]));
}

export type Rows = Record<string, Record<string, unknown>[]>;

/** Of each table that the release had. */
export async function rowsIn(url: string): Promise<Rows> {
  const lists = tables.map((name) => `(select coalesce(json_agg(t), '[]') from ${name} t) ${name}`);
  const [rows] = await query(url, `select ${lists.join(", ")}`);
  return rows!;
}
