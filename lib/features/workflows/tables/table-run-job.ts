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
import { outlastOutage } from "@/lib/server/outage";
import { readSettings } from "@/lib/server/settings";
import { checkRule, contractRow } from "./check-rule";
import { endTable } from "./end-table";
import { failed, fillCell, type Filled, type Row } from "./fill-cell";
import { prepareTable, type TableSetup } from "./prepare-table";
import { type Column, columnsOf, isPlaybook, lockTable, tableEvent, TO_BE_FILLED } from "./table";
import { requireRunnable } from "./table-revision";

const TABLE_FINISHED = auditAction("table.finished", "Finished a review table");

/** How soon a table notices that its revision or its model may no longer be used. */
const RECHECK_MS = 2000;

interface LatestRow {
  id: string;
  row: Promise<Row | Refusal | null>;
  /** A contract's first rule goes alone, so that the others find the contract in the model's cache. */
  first?: Promise<void>;
}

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

  const byRule = isPlaybook(columns);
  // Cells are taken row by row, so only the latest document need be kept.
  let latest: LatestRow | undefined;

  async function fill(
    row: LatestRow["row"],
    index: number,
    stop: AbortSignal,
  ): Promise<Filled | null> {
    if (!prepared || Date.now() - prepared.at > RECHECK_MS)
      prepared = { setup: prepare(), at: Date.now() };
    const [setup, loaded] = await Promise.all([prepared.setup, row]);
    if (!loaded) return null;
    if (loaded instanceof Refusal) return failed(loaded.problem.detail);
    const column = columns[index] as Column;
    const { rule } = column;
    return rule
      ? checkRule(db, setup, { ...loaded, runId: job.subjectId }, { ...column, rule }, stop)
      : fillCell(db, setup, loaded, column, stop);
  }

  const waiting = await db.tableCell.findMany({
    where: { runId: table.id, ...TO_BE_FILLED },
    select: { runId: true, row: true, column: true, documentId: true, retrying: true },
    orderBy: [{ row: "asc" }, { column: "asc" }],
  });
  await inParallel(waiting, atOnce, job, async ({ documentId, retrying, ...cell }, stop) => {
    if (latest?.id !== documentId) latest = { id: documentId, row: loadRow(documentId, byRule) };
    const { row, first } = latest;
    const where = { ...cell, ...TO_BE_FILLED };

    async function fillAndStore(): Promise<void> {
      await Promise.all([row, first]);
      // One row can be cancelled or deleted while the others go on.
      if ((await outlastOutage(() => db.tableCell.count({ where }), { stop })) === 0) return;
      const filled = await fill(row, cell.column, stop);
      if (!filled) return;
      const keepsValue = retrying && filled.status === "failed";
      const data = { ...(keepsValue ? { error: filled.error } : filled), retrying: false };
      await job.store((tx) => tx.tableCell.updateMany({ where, data }));
    }
    const work = fillAndStore();
    if (byRule) latest.first ??= work;
    await work;
  });
  return "done";
}

/** Null if it has been deleted, and its cells with it. One that has no text fails only its own row. */
async function loadRow(id: string, byRule: boolean): LatestRow["row"] {
  const loaded = await loadReadable(database(), [id]).catch(Refusal.only);
  if (loaded instanceof Refusal) return loaded;
  const [document] = loaded;
  if (!document) return null;
  return byRule ? contractRow(document) : { document, sources: new Sources([document]) };
}

async function finish(db: Db, id: string, error: string | null): Promise<NewAuditEvent[]> {
  await lockTable(db, id);
  const table = await db.tableRun.findUnique({ where: { id } });
  // A cell that was retried meanwhile has asked for the job to be run again.
  const hasMore = (await db.tableCell.count({ where: { runId: id, ...TO_BE_FILLED } })) > 0;
  if (!table || !isUnderWay(table) || (!error && hasMore)) return [];
  return [tableEvent(TABLE_FINISHED, table, { status: await endTable(db, id, error) })];
}
