import type { Db } from "@/lib/server/database";
import type { RunStatus } from "@/lib/server/generated/client";

/**
 * Gives up on whatever is still to be filled, and returns how the table stands. A cell that was
 * being retried keeps its value. The caller holds the table's lock.
 */
export async function endTable(db: Db, runId: string, error: string | null): Promise<RunStatus> {
  await giveUpOn(db, { runId }, error);
  const isWhole = (await db.tableCell.count({ where: { runId, status: "skipped" } })) === 0;
  const { status } = await db.tableRun.update({
    where: { id: runId },
    data: isWhole
      ? { status: "completed", error: null }
      : { status: error ? "failed" : "cancelled", error },
  });
  return status;
}

/** Of a whole table, or of one document's row. */
export async function giveUpOn(
  db: Db,
  cells: { runId: string; documentId?: string },
  error: string | null,
): Promise<void> {
  await db.tableCell.updateMany({
    where: { ...cells, status: "waiting" },
    data: { status: "skipped" },
  });
  await db.tableCell.updateMany({
    where: { ...cells, retrying: true },
    data: { retrying: false, error },
  });
}
