import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import type { Rule } from "@/lib/core/playbook";
import { presentProtection, protection } from "@/lib/features/library/protection/protection";
import { eventsAbout } from "@/lib/server/audit/event";
import type { Matter, Prisma, TableRun } from "@/lib/server/database";
import { type CellStatus, RunStatus } from "@/lib/server/generated/enums";
import { type Context, timestamp, uuid } from "@/lib/server/operation";

// A type alias, since Prisma takes only those for a JSON column.
export type Column = {
  name: string;
  query: string;
  ensemble: boolean;
  /** In a playbook's table, every column has one. */
  rule?: Rule;
};

export const tableSummary = protection.extend({
  id: uuid,
  title: z.string(),
  status: z.enum(RunStatus),
  created_at: timestamp,
});

export const tableStatus = tableSummary.pick({ id: true, status: true });

export const FILLED: CellStatus[] = ["found", "not_found", "unsure"];

export const TO_BE_FILLED: Prisma.TableCellWhereInput = {
  OR: [{ status: "waiting" }, { retrying: true }],
};

export function presentTable(
  table: TableRun & { matter: Matter | null },
): z.output<typeof tableSummary> {
  const { id, title, status, createdAt } = table;
  return { id, title, status, ...presentProtection(table), created_at: createdAt.toISOString() };
}

export function columnsOf(table: TableRun): Column[] {
  return table.columns as Column[];
}

export function isPlaybook(columns: Column[]): boolean {
  return columns.some(({ rule }) => rule);
}

export async function findOwnTable(
  { db, actor }: Context,
  { table_id }: { table_id: string },
): Promise<TableRun> {
  const table = await db.tableRun.findUnique({ where: { id: table_id, userId: actor.id } });
  if (!table) throw notFound("table");
  return table;
}

/** So that asking for more cells, and finding that none is left, take turns. */
export async function lockTable(db: Context["db"], id: string): Promise<void> {
  await db.$executeRaw`SELECT FROM table_runs WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

export async function lockOwnTable(ctx: Context, input: { table_id: string }): Promise<TableRun> {
  await lockTable(ctx.db, input.table_id);
  return findOwnTable(ctx, input);
}

export const tableEvent = eventsAbout("table");
