import { z } from "zod";
import type { Citation } from "@/lib/core/citations/citation";
import { presentProtection } from "@/lib/features/library/protection/protection";
import type { Db } from "@/lib/server/database";
import type { CellStatus, TableRun } from "@/lib/server/generated/client";
import { whyWaiting } from "@/lib/server/jobs/queue";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { pageInput } from "@/lib/server/operation/paging";
import { columnsOf, findOwnTable } from "./table";

export interface CellView {
  status: CellStatus;
  value: string | null;
  citations: Citation[];
  /** Why it failed or, if it is filled, why its last retry did. */
  error: string | null;
  retrying: boolean;
}

export interface RowView {
  document_id: string;
  document_name: string;
  /** By the column's name. */
  cells: Record<string, CellView>;
}

/** Every row, unless given a limit. */
export const getTable = defineQuery({
  route: "GET /tabular/executions/{table_id}",
  input: z.object({
    table_id: id,
    limit: z.coerce.number().int().min(1).max(500).default(500),
    cursor: pageInput.cursor,
  }),
  authorize: findOwnTable,
  async run({ db }, { limit, cursor = 0 }, table) {
    const runId = table.id;
    const groups = await db.tableCell.groupBy({ by: ["status"], where: { runId }, _count: true });
    const count = (...statuses: CellStatus[]): number =>
      groups
        .filter(({ status }) => statuses.includes(status))
        .reduce((sum, { _count }) => sum + _count, 0);
    const revision = await db.revision.findUniqueOrThrow({
      where: { id: table.revisionId },
      select: { skillId: true, number: true },
    });
    const later = await db.tableCell.findFirst({
      where: { runId, row: { gte: cursor + limit } },
      select: { row: true },
    });
    const matter = table.matterId
      ? await db.matter.findUnique({ where: { id: table.matterId } })
      : null;
    const retrying = await db.tableCell.count({ where: { runId, retrying: true } });
    const done = count("found", "not_found", "failed") - retrying;
    return {
      id: runId,
      title: table.title,
      status: table.status,
      waiting_reason: await whyWaiting(db, "table_run", runId),
      error: table.error,
      notices: table.notices,
      skill_id: revision.skillId,
      revision: revision.number,
      model: table.model,
      ...presentProtection({ ...table, matter }),
      created_at: table.createdAt.toISOString(),
      progress: {
        done,
        failed: count("failed"),
        total: done + retrying + count("waiting", "skipped"),
      },
      columns: columnsOf(table).map(({ name, query }) => ({ name, query })),
      results: { rows: await loadRows(db, table, { gte: cursor, lt: cursor + limit }) },
      next_cursor: later ? String(cursor + limit) : null,
    };
  },
});

export type TableDetail = ResultOf<typeof getTable>;

export async function loadRows(
  db: Db,
  table: TableRun,
  row?: { gte: number; lt: number },
): Promise<RowView[]> {
  const columns = columnsOf(table);
  const cells = await db.tableCell.findMany({
    where: { runId: table.id, row },
    include: { document: { select: { name: true } } },
    orderBy: [{ row: "asc" }, { column: "asc" }],
  });
  const rows: RowView[] = [];
  for (let start = 0; start < cells.length; start += columns.length) {
    const own = cells.slice(start, start + columns.length);
    const entries = own.map(({ column, status, value, citations, error, retrying }) => [
      columns[column]?.name,
      { status, value, citations, error, retrying },
    ]);
    const [{ documentId, document }] = own as [(typeof cells)[number]];
    rows.push({
      document_id: documentId,
      document_name: document.name,
      cells: Object.fromEntries(entries) as RowView["cells"],
    });
  }
  return rows;
}
