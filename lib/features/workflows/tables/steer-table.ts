import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { isUnderWay } from "@/lib/features/workflows/runs/run";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Prisma, TableRun } from "@/lib/server/database";
import { cancelJob, enqueue } from "@/lib/server/jobs/queue";
import { wakeWorker } from "@/lib/server/jobs/worker";
import {
  auditAction,
  type Context,
  defineCommand,
  id,
  nothing,
  type Outcome,
} from "@/lib/server/operation";
import { endTable } from "./end-table";
import { columnsOf, FILLED, lockOwnTable, tableEvent, tableStatus } from "./table";
import { requireRunnable } from "./table-revision";

const TABLE_CANCELLED = auditAction("table.cancelled", "Cancelled a review table");
const TABLE_RESUMED = auditAction("table.resumed", "Resumed a review table");
const TABLE_CELL_RETRIED = auditAction("table.cell_retried", "Retried a cell of a review table");
const TABLE_DELETED = auditAction("table.deleted", "Deleted a review table");

const input = z.strictObject({ table_id: id });

export const cancelTable = defineCommand({
  summary: "Stop filling a review table, keeping the cells so far",
  route: "POST /tabular/executions/{table_id}/cancel",
  input,
  output: tableStatus,
  authorize: lockOwnTable,
  async run({ db }, { table_id: id }, table) {
    if (!isUnderWay(table)) throw conflict("run_ended", "This table has already ended.");
    await cancelJob(db, "table_run", id);
    const status = await endTable(db, id, null);
    return {
      result: { id, status },
      events: [tableEvent(TABLE_CANCELLED, table)],
      afterCommit: wakeWorker,
    };
  },
});

export const resumeTable = defineCommand({
  summary: "Fill every cell that failed or was never reached",
  route: "POST /tabular/executions/{table_id}/resume",
  status: 202,
  limit: "model_calls",
  input,
  output: tableStatus,
  authorize: lockOwnTable,
  run(ctx, _input, table) {
    const event = tableEvent(TABLE_RESUMED, table);
    return fillAgain(ctx, table, { status: { in: ["skipped", "failed"] } }, event);
  },
});

export const retryCell = defineCommand({
  summary: "Fill one cell again, keeping its value until there is a new one",
  route: "POST /tabular/executions/{table_id}/retry",
  status: 202,
  limit: "model_calls",
  input: input.extend({ document_id: id, column: z.string() }),
  output: tableStatus,
  authorize: lockOwnTable,
  run(ctx, { document_id, column: name }, table) {
    const column = columnsOf(table).findIndex((one) => one.name === name);
    const event = tableEvent(TABLE_CELL_RETRIED, table, { file_id: document_id, column });
    return fillAgain(ctx, table, { documentId: document_id, column }, event);
  },
});

export const deleteTable = defineCommand({
  summary: "Delete a review table for good, keeping its documents",
  route: "DELETE /tabular/executions/{table_id}",
  input,
  output: nothing,
  authorize: lockOwnTable,
  async run({ db }, { table_id: id }) {
    await cancelJob(db, "table_run", id);
    await db.tableRun.delete({ where: { id } });
    return { result: null, events: [tableEvent(TABLE_DELETED, { id })], afterCommit: wakeWorker };
  },
});

export async function fillAgain(
  ctx: Context,
  table: TableRun,
  cells: Prisma.TableCellWhereInput,
  event: NewAuditEvent,
): Promise<Outcome<Pick<TableRun, "id" | "status">>> {
  await requireRunnable(ctx, table);
  const { db } = ctx;
  const { id, userId } = table;
  const where = { ...cells, runId: id };
  const isFilled: Prisma.TableCellWhereInput = { status: { in: FILLED } };
  const filled = await db.tableCell.updateMany({
    where: { ...where, AND: isFilled },
    data: { retrying: true, error: null },
  });
  const empty = await db.tableCell.updateMany({
    where: { ...where, NOT: isFilled },
    data: { status: "waiting", error: null },
  });
  if (filled.count + empty.count === 0) {
    throw conflict("nothing_to_fill", "There is no such cell to fill.");
  }
  const { status } = await db.tableRun.update({
    where: { id },
    data: { status: "running", error: null },
  });
  await enqueue(db, "table_run", id, userId);
  return { result: { id, status }, events: [event], afterCommit: wakeWorker };
}
