import { Sources } from "@/lib/core/citations/cite";
import { Refusal } from "@/lib/core/errors";
import type { InputValues } from "@/lib/core/prompt/inputs";
import { loadReadable } from "@/lib/features/chat/documents/readable";
import type { Material } from "@/lib/features/library/protection/material";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { isUnderWay, runJob, UNFINISHED } from "@/lib/features/workflows/runs/run";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { database, type Db } from "@/lib/server/database";
import { inParallel } from "@/lib/server/jobs/in-parallel";
import type { RunningJob } from "@/lib/server/jobs/worker";
import { auditAction } from "@/lib/server/operation";
import { contextOf } from "@/lib/server/operation/background";
import { readSettings } from "@/lib/server/settings";
import { endTable } from "./end-table";
import { failed, fillCell, type Row } from "./fill-cell";
import { prepareTable, type TableSetup } from "./prepare-table";
import { type Column, columnsOf, lockTable, tableEvent, TO_BE_FILLED } from "./table";
import { requireRunnable } from "./table-revision";

const TABLE_FINISHED = auditAction("table.finished", "Finished a review table");

/** How soon a table notices that its revision or its model may no longer be used. */
const RECHECK_MS = 2000;

export const tableRunJob = runJob(fillAll, finish);

async function fillAll(job: RunningJob): Promise<"done" | "already_ended"> {
  const db = database();
  const [table] = await db.tableRun.updateManyAndReturn({
    where: { id: job.subjectId, ...UNFINISHED },
    data: { status: "running" },
  });
  if (!table) return "already_ended";

  const columns = columnsOf(table);
  const revision = await loadRevision(db, table.revisionId);
  const atOnce = readSettings().DESKBOOK_JOB_CONCURRENCY;

  let prepared: { setup: Promise<TableSetup>; at: number } | undefined;
  const prepare = async (): Promise<TableSetup> => {
    const ctx = await contextOf(table.userId);
    await requireRunnable(ctx, table);
    const from: Material[] = [{ kind: "table", id: table.id }];
    const inputs = table.inputs as InputValues;
    return prepareTable(ctx, { from, revision, columns, inputs, model: table.model });
  };

  // Cells are taken row by row, so only the latest document need be kept.
  let latest: { id: string; row: Promise<Row | Refusal | null> } | undefined;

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
    const filled =
      row instanceof Refusal
        ? failed(row.problem.detail)
        : await fillCell(db, setup, row, columns[cell.column] as Column, stop);
    const keepsValue = retrying && filled.status === "failed";
    const data = { ...(keepsValue ? { error: filled.error } : filled), retrying: false };
    await job.store((tx) => tx.tableCell.updateMany({ where: { ...cell, ...TO_BE_FILLED }, data }));
  });
  return "done";
}

/** Null if it has been deleted, and its cells with it. One that has no text fails only its own row. */
async function loadRow(id: string): Promise<Row | Refusal | null> {
  const loaded = await loadReadable(database(), [id]).catch(Refusal.only);
  if (loaded instanceof Refusal) return loaded;
  const [document] = loaded;
  return document ? { document, sources: new Sources([document]) } : null;
}

async function finish(db: Db, id: string, error: string | null): Promise<NewAuditEvent[]> {
  await lockTable(db, id);
  const table = await db.tableRun.findUnique({ where: { id } });
  // A cell that was retried meanwhile has asked for the job to be run again.
  const hasMore = (await db.tableCell.count({ where: { runId: id, ...TO_BE_FILLED } })) > 0;
  if (!table || !isUnderWay(table) || (!error && hasMore)) return [];
  return [tableEvent(TABLE_FINISHED, table, { status: await endTable(db, id, error) })];
}
