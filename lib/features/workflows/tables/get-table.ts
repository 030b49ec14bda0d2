import { z } from "zod";
import { citation } from "@/lib/core/citations/citation";
import { groupBy } from "@/lib/core/skill-file/group-by";
import type { Db, TableRun } from "@/lib/server/database";
import { CellStatus } from "@/lib/server/generated/enums";
import { whyWaiting } from "@/lib/server/jobs/queue";
import { defineQuery, id, pageInput, uuid } from "@/lib/server/operation";
import { columnsOf, FILLED, findOwnTable, presentTable, tableSummary } from "./table";

const cellView = z.object({
  status: z.enum(CellStatus).describe("Unsure is not found, in a scan with doubtful pages."),
  value: z.string().nullable(),
  citations: z.array(citation),
  error: z.string().nullable().describe("Why it failed or, if filled, why its last retry did."),
  retrying: z.boolean(),
});

export type CellView = z.output<typeof cellView>;

const rowView = z.object({
  document_id: uuid,
  document_name: z.string(),
  doubtful_pages: z.array(z.int()).describe("Of a scan: where words may be wrong or missing."),
  cells: z.record(z.string(), cellView).describe("By the column’s name."),
});

type RowView = z.output<typeof rowView>;

const tableDetail = tableSummary.extend({
  waiting_reason: z.string().nullable(),
  error: z.string().nullable(),
  notices: z.array(z.string()),
  skill_id: uuid,
  revision: z.int(),
  model: z.string(),
  progress: z.object({ done: z.int(), failed: z.int(), total: z.int() }),
  columns: z.array(z.object({ name: z.string(), query: z.string() })),
  results: z.object({ rows: z.array(rowView) }),
  next_cursor: z.string().nullable(),
});

export type TableDetail = z.output<typeof tableDetail>;

export const getTable = defineQuery({
  summary: "Get a review table, with every row unless given a limit",
  route: "GET /tabular/executions/{table_id}",
  input: z.object({
    table_id: id,
    limit: z.coerce.number().int().min(1).max(500).default(500),
    cursor: pageInput.cursor,
  }),
  output: tableDetail,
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
    const done = count(...FILLED, "failed") - retrying;
    return {
      ...presentTable({ ...table, matter }),
      waiting_reason: await whyWaiting(db, "table_run", runId),
      error: table.error,
      notices: table.notices,
      skill_id: revision.skillId,
      revision: revision.number,
      model: table.model,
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

export async function loadRows(
  db: Db,
  table: TableRun,
  row?: { gte: number; lt: number },
): Promise<RowView[]> {
  const columns = columnsOf(table);
  const cells = await db.tableCell.findMany({
    where: { runId: table.id, row },
    include: { document: { select: { name: true, doubtfulPages: true } } },
    orderBy: [{ row: "asc" }, { column: "asc" }],
  });
  return [...groupBy(cells, ({ row }) => String(row)).values()].map((own) => {
    const entries = own.map(({ column, status, value, citations, error, retrying }) => [
      columns[column]?.name,
      { status, value, citations, error, retrying },
    ]);
    const [{ documentId, document }] = own as [(typeof cells)[number]];
    const byName = Object.fromEntries(entries) as RowView["cells"];
    const { name: document_name, doubtfulPages: doubtful_pages } = document;
    return { document_id: documentId, document_name, doubtful_pages, cells: byName };
  });
}
