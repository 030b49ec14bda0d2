import { writeFile } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { constants, createGzip } from "node:zlib";
import type { Sql } from "postgres";
import { readHistory, refuseUnfinishedRestore, withMigrationLock } from "@/lib/server/migrations";
import { readSecretWitness } from "../check-secret";
import { writeNewFile } from "../new-file";
import { listSequences, listTables } from "./catalogue";
import { copyTarget, prepareForCopy, tableList } from "./copy";
import { FORMAT, FORMAT_VERSION, type Manifest, SECTION_END } from "./manifest";

/** Streams one snapshot of the database to a new file. Nobody's writes wait for it. */
export function writeBackup(databaseUrl: string, file: string, signal: AbortSignal): Promise<void> {
  return writeNewFile(file, (handle) =>
    withMigrationLock(databaseUrl, async (sql, unlockEarly) => {
      await prepareForCopy(sql);
      // It changes nothing, so closing the connection is enough to end it.
      await sql`begin isolation level repeatable read, read only`;
      const manifest = await describeDatabase(sql);
      // These locks hold off a migration, but let a process start that has none to apply.
      await sql.unsafe(`lock table ${tableList(manifest.tables)} in access share mode`);
      await unlockEarly();

      await pipeline(
        sections(sql, manifest),
        createGzip({ level: constants.Z_BEST_SPEED }),
        (compressed: AsyncIterable<Buffer>) => writeFile(handle, compressed),
        { signal },
      );
    }),
  );
}

async function describeDatabase(sql: Sql): Promise<Manifest> {
  await refuseUnfinishedRestore(sql);
  const migrations = await readHistory(sql);
  if (migrations.length === 0) throw new Error("This database holds no Deskbook data.");
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    takenAt: new Date().toISOString(),
    migrations,
    secretWitness: await readSecretWitness(sql),
    tables: await listTables(sql),
    sequences: await listSequences(sql),
  };
}

async function* sections(sql: Sql, manifest: Manifest): AsyncGenerator<Buffer> {
  yield Buffer.from(JSON.stringify(manifest));
  yield SECTION_END;
  for (const table of manifest.tables) {
    yield* await sql.unsafe(`copy ${copyTarget(table)} to stdout`).readable();
    yield SECTION_END;
  }
  // After a lost connection the driver makes a new one, which is outside the snapshot. There,
  // this fails.
  await sql`savepoint still_in_snapshot`;
}
