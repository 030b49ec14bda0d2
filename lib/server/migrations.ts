import "server-only";
import { createHash, randomUUID } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import type { Sql } from "postgres";
import { appPath } from "./app-folder";
import { withSession } from "./database-connection";

export interface Migration {
  name: string;
  script: string;
  checksum: string;
}

export interface HistoryRow {
  name: string;
  checksum: string;
  finished: boolean;
}

/** The key that `prisma migrate` locks, so that it and we also exclude each other. */
const ADVISORY_LOCK = 72707369;

export const HISTORY_TABLE = "_prisma_migrations";

/** A table that exists from the first step of a restore to its last. */
export const RESTORE_MARKER = "_unfinished_restore";

/**
 * Applies the pending migrations, each in one transaction, and returns their names. Any number of
 * processes may call it at once. A database that this release does not recognise is left as it is.
 *
 * This stands in for `prisma migrate deploy`, whose engine is a download that starting the app must
 * not depend on, and keeps the same history table.
 */
export async function migrate(databaseUrl: string, folder?: string): Promise<string[]> {
  const migrations = await readMigrations(folder);
  return withMigrationLock(databaseUrl, async (sql) => {
    await refuseUnfinishedRestore(sql);
    return applyPending(sql, migrations);
  });
}

/** Runs `work` on one connection, while no other process can migrate. */
export function withMigrationLock<Result>(
  databaseUrl: string,
  work: (sql: Sql, unlockEarly: () => Promise<unknown>) => Promise<Result>,
): Promise<Result> {
  // The lock lasts as long as the connection.
  return withSession(databaseUrl, async (sql) => {
    await requireUtf8(sql);
    await sql`select pg_advisory_lock(${ADVISORY_LOCK})`;
    return work(sql, () => sql`select pg_advisory_unlock(${ADVISORY_LOCK})`);
  });
}

/** The caller holds the migration lock. */
export async function applyPending(sql: Sql, migrations: Migration[]): Promise<string[]> {
  await createHistory(sql);
  const pending = pendingAfter(await readHistory(sql), migrations);
  for (const migration of pending) await apply(sql, migration);
  return pending.map(({ name }) => name);
}

/** Throws if the history is not one that these migrations could have left. */
export function pendingAfter(history: HistoryRow[], migrations: Migration[]): Migration[] {
  for (const row of history) requireKnown(row, migrations);
  return migrations.filter(({ name }) => !history.some((row) => row.name === name));
}

export async function hasTable(sql: Sql, name: string): Promise<boolean> {
  const found = await sql`
    select from pg_tables where schemaname = current_schema() and tablename = ${name}`;
  return found.length > 0;
}

export async function refuseUnfinishedRestore(sql: Sql): Promise<void> {
  if (await hasTable(sql, RESTORE_MARKER)) {
    throw new Error("A restore into this database was interrupted. Run the restore again.");
  }
}

export async function readMigrations(folder = appPath("prisma/migrations")): Promise<Migration[]> {
  const entries = await readdir(folder, { withFileTypes: true });
  const names = entries.filter((entry) => entry.isDirectory()).map((entry) => entry.name);
  return Promise.all(
    names.sort().map(async (name) => {
      const script = await readFile(path.join(folder, name, "migration.sql"), "utf8");
      return { name, script, checksum: createHash("sha256").update(script).digest("hex") };
    }),
  );
}

async function requireUtf8(sql: Sql): Promise<void> {
  const [{ encoding }] = await sql<[{ encoding: string }]>`
    select current_setting('server_encoding') as encoding`;
  if (encoding !== "UTF8") {
    throw new Error(
      `The database's encoding is ${encoding}, and Deskbook needs UTF8. ` +
        "Create one with: createdb --encoding=UTF8 --template=template0",
    );
  }
}

async function createHistory(sql: Sql): Promise<void> {
  await sql`
    create table if not exists _prisma_migrations (
      id varchar(36) primary key,
      checksum varchar(64) not null,
      finished_at timestamptz,
      migration_name varchar(255) not null,
      logs text,
      rolled_back_at timestamptz,
      started_at timestamptz not null default now(),
      applied_steps_count integer not null default 0
    )`;
}

/** Empty for a database that was never migrated. */
export async function readHistory(sql: Sql): Promise<HistoryRow[]> {
  if (!(await hasTable(sql, HISTORY_TABLE))) return [];
  return sql<HistoryRow[]>`
    select migration_name as name, checksum, finished_at is not null as finished
    from _prisma_migrations
    where rolled_back_at is null
    order by migration_name`;
}

function requireKnown({ name, checksum, finished }: HistoryRow, migrations: Migration[]): void {
  const migration = migrations.find((candidate) => candidate.name === name);
  if (!migration) {
    throw new Error(
      `The database has the migration ${name}, which this release lacks. ` +
        "Run the release that last used it, or a newer one. Nothing was changed.",
    );
  }
  if (migration.checksum !== checksum) {
    throw new Error(
      `The migration ${name} has changed since it was applied to this database. ` +
        "Restore the original file. Nothing was changed.",
    );
  }
  // Only Prisma's own migrator, which uses no transaction, leaves such a row.
  if (!finished) {
    throw new Error(
      `The migration ${name} was started but never finished. ` +
        "Settle it with `prisma migrate resolve`. Nothing was changed.",
    );
  }
}

async function apply(sql: Sql, { name, script, checksum }: Migration): Promise<void> {
  try {
    await sql.begin(async (tx) => {
      await tx.unsafe(script);
      await tx`
        insert into _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
        values (${randomUUID()}, ${checksum}, ${name}, clock_timestamp(), 1)`;
    });
  } catch (cause) {
    throw new Error(`The migration ${name} failed and was rolled back.`, { cause });
  }
}
