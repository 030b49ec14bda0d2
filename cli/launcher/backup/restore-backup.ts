import type { Sql } from "postgres";
import {
  applyPending,
  hasTable,
  type Migration,
  pendingAfter,
  RESTORE_MARKER,
  withMigrationLock,
} from "@/lib/server/migrations";
import { listObjects } from "./catalogue";
import { prepareForCopy } from "./copy";
import type { Backup } from "./inspect-backup";
import { loadRows } from "./load-rows";

/**
 * Migrates an empty database to where the backup was taken, loads it, and migrates on. Returns the
 * tables that were left out.
 *
 * One transaction cannot do all that, since a value added to an enum is unusable until it commits.
 * A marker makes it all or nothing instead: while that exists Deskbook refuses the database, and
 * a restore may discard what is in it.
 */
export function restoreBackup(
  databaseUrl: string,
  backup: Backup,
  migrations: Migration[],
  signal: AbortSignal,
): Promise<string[]> {
  const later = pendingAfter(backup.manifest.migrations, migrations);
  const earlier = migrations.filter((migration) => !later.includes(migration));

  return withMigrationLock(databaseUrl, async (sql) => {
    await prepareForCopy(sql);
    await discardUnfinished(sql);
    await requireEmpty(sql);
    await sql`create table ${sql(RESTORE_MARKER)} ()`;
    try {
      await applyPending(sql, earlier);
      const leftOut = await loadRows(sql, backup, signal);
      await applyPending(sql, migrations);
      signal.throwIfAborted();
      await sql`drop table ${sql(RESTORE_MARKER)}`;
      return leftOut;
    } catch (cause) {
      const outcome = await discardUnfinished(sql).then(
        () => "The database is empty again.",
        () => "Deskbook will not use the database until a restore has finished.",
      );
      throw new Error(`The restore did not finish. ${outcome}`, { cause });
    }
  });
}

async function requireEmpty(sql: Sql): Promise<void> {
  if ((await listObjects(sql)).length === 0) return;
  throw new Error(
    "The database is not empty, and a restore never replaces data. Nothing was changed.\n" +
      "Name a new database in DATABASE_URL, or a new folder in DESKBOOK_DATA_DIR, " +
      "and restore before starting Deskbook on it.",
  );
}

async function discardUnfinished(sql: Sql): Promise<void> {
  if (!(await hasTable(sql, RESTORE_MARKER))) return;
  const objects = await listObjects(sql);
  await sql.begin(async (tx) => {
    for (const { type, identity } of objects) {
      await tx.unsafe(`drop ${type} if exists ${identity} cascade`);
    }
  });
}
