import { randomUUID } from "node:crypto";
import { type CitedDocument, Sources } from "@/lib/core/citations/cite";
import { Refusal } from "@/lib/core/errors";
import type { InputValues } from "@/lib/core/prompt/inputs";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { auditAction } from "@/lib/server/audit/audit-action";
import { database, type TableRun } from "@/lib/server/database";
import { inParallel } from "@/lib/server/jobs/in-parallel";
import type { JobHandler, RunningJob } from "@/lib/server/jobs/worker";
import { contextOf } from "@/lib/server/operation/background";
import { commit } from "@/lib/server/operation/define";
import { readSettings } from "@/lib/server/settings";
import { endTable } from "./end-table";
import { fillCell, type Row } from "./fill-cell";
import { prepareTable, type TableSetup } from "./prepare-table";
import {
  type Column,
  columnsOf,
  isUnderWay,
  lockTable,
  tableEvent,
  TO_BE_FILLED,
  UNFINISHED,
} from "./table";
import { requireRunnable } from "./table-revision";

const TABLE_FINISHED = auditAction("table.finished", "Finished a review table");

/** How soon a table notices that its revision or its model may no longer be used. */
const RECHECK_MS = 2000;

export const tableRunJob: JobHandler = {
  async run(job) {
    const [table] = await database().tableRun.updateManyAndReturn({
      where: { id: job.subjectId, ...UNFINISHED },
      data: { status: "running" },
    });
    if (!table) return;
    const refusal = await fillAll(table, job).catch(Refusal.only);
    await finish(table.id, refusal?.problem.detail ?? null);
  },
  giveUp: (id) =>
    finish(id, "Something went wrong on the server. Your admin can find it in the log."),
};

async function fillAll(table: TableRun, job: RunningJob): Promise<undefined> {
  const db = database();
  const columns = columnsOf(table);
  const revision = await loadRevision(db, table.revisionId);
  const atOnce = readSettings().DESKBOOK_JOB_CONCURRENCY;

  let prepared: { setup: Promise<TableSetup>; at: number } | undefined;
  async function prepare(): Promise<TableSetup> {
    const ctx = await contextOf(table.userId);
    await requireRunnable(ctx, table);
    return prepareTable(ctx, {
      from: [{ kind: "table", id: table.id }],
      revision,
      columns,
      inputs: table.inputs as InputValues,
      model: table.model,
    });
  }

  // Cells are taken row by row, so only the latest document need be kept.
  let latest: { id: string; row: Promise<Row | null> } | undefined;

  const waiting = await db.tableCell.findMany({
    where: { runId: table.id, ...TO_BE_FILLED },
    select: { runId: true, row: true, column: true, documentId: true, retrying: true },
    orderBy: [{ row: "asc" }, { column: "asc" }],
  });
  await inParallel(waiting, atOnce, job, async ({ documentId, retrying, ...cell }, stop) => {
    if (!prepared || Date.now() - prepared.at > RECHECK_MS)
      prepared = { setup: prepare(), at: Date.now() };
    if (latest?.id !== documentId) latest = { id: documentId, row: loadRow(documentId) };
    const [setup, row] = await Promise.all([prepared.setup, latest.row]);
    if (!row) return;
    const filled = await fillCell(db, setup, row, columns[cell.column] as Column, stop);
    const keepsValue = retrying && filled.status === "failed";
    const data = { ...(keepsValue ? { error: filled.error } : filled), retrying: false };
    await job.store((tx) => tx.tableCell.updateMany({ where: { ...cell, ...TO_BE_FILLED }, data }));
  });
}

/** Null if it has been deleted, and its cells with it. */
async function loadRow(id: string): Promise<Row | null> {
  const select = { id: true, name: true, text: true, sha256: true, locations: true } as const;
  const stored = await database().document.findUnique({ where: { id }, select });
  const document = stored && {
    ...stored,
    locations: stored.locations as CitedDocument["locations"],
  };
  return document && { document, sources: new Sources([document]) };
}

function finish(id: string, error: string | null): Promise<undefined> {
  return commit({ actor: null, requestId: randomUUID() }, async (db) => {
    await lockTable(db, id);
    const table = await db.tableRun.findUnique({ where: { id } });
    // A cell that was retried meanwhile has asked for the job to be run again.
    const hasMore = (await db.tableCell.count({ where: { runId: id, ...TO_BE_FILLED } })) > 0;
    if (!table || !isUnderWay(table) || (!error && hasMore))
      return { result: undefined, events: [] };

    const status = await endTable(db, id, error);
    return { result: undefined, events: [tableEvent(TABLE_FINISHED, id, { status })] };
  });
}
