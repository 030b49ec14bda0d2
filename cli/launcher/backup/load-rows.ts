import { pipeline } from "node:stream/promises";
import type { Sql } from "postgres";
import { listGuards, listTables } from "./catalogue";
import { copyTarget, tableList } from "./copy";
import type { Backup } from "./inspect-backup";
import { SectionReader } from "./section-reader";

/**
 * Fills a database that has just the backup's migrations. Returns the names of the backup's tables
 * that no migration makes: someone else's, which have nowhere to go.
 */
export async function loadRows(
  sql: Sql,
  { file, manifest }: Backup,
  signal: AbortSignal,
): Promise<string[]> {
  const tables = await listTables(sql);
  const missing = tables.find(({ name }) => !manifest.tables.some((table) => table.name === name));
  if (missing) throw new Error(`The backup lacks the table ${missing.name}.`);
  const foreign = manifest.tables.filter(
    ({ name }) => !tables.some((table) => table.name === name),
  );

  const guards = await listGuards(sql);
  const reader = new SectionReader(file, signal);
  try {
    await sql.begin(async (tx) => {
      for (const { suspend } of guards) await tx.unsafe(suspend);
      // Migrations seed some rows, and the backup has its own version of them.
      await tx.unsafe(`truncate ${tableList(tables)}`);

      await reader.skipSection();
      for (const table of manifest.tables) {
        if (foreign.includes(table)) {
          await reader.skipSection();
        } else {
          const rows = await tx.unsafe(`copy ${copyTarget(table)} from stdin`).writable();
          await pipeline(reader.section(), rows);
        }
      }
      await reader.expectEnd();

      for (const { name, lastValue } of manifest.sequences) {
        await tx`select setval(to_regclass(quote_ident(${name})), ${lastValue}::bigint)`;
      }
      // Without statistics, checking the keys and the first requests would both be slow.
      await tx.unsafe(`analyze ${tableList(tables)}`);
      // Adding a foreign key checks every row against it.
      for (const { resume } of guards) await tx.unsafe(resume);
    });
  } finally {
    reader.close();
  }
  return foreign.map(({ name }) => name);
}
