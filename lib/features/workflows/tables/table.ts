import type { AuditDetails } from "@/lib/core/audit/event-view";
import { notFound } from "@/lib/core/errors";
import type { AuditAction } from "@/lib/server/audit/audit-action";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Prisma } from "@/lib/server/database";
import type { TableRun } from "@/lib/server/generated/client";
import type { Context } from "@/lib/server/operation/define";

// A type alias, since Prisma takes only those for a JSON column.
export type Column = { name: string; query: string; ensemble: boolean };

export const TO_BE_FILLED: Prisma.TableCellWhereInput = {
  OR: [{ status: "waiting" }, { retrying: true }],
};

export function columnsOf(table: TableRun): Column[] {
  return table.columns as Column[];
}

export function isUnderWay({ status }: Pick<TableRun, "status">): boolean {
  return status === "pending" || status === "running";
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

export function tableEvent(action: AuditAction, id: string, details?: AuditDetails): NewAuditEvent {
  return { action, resourceType: "table", resourceId: id, details };
}
