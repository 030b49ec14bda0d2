import type { Db } from "@/lib/server/database";
import type { RunStatus } from "@/lib/server/generated/client";

/**
 * Gives up on whatever is still to be filled, and returns how the table stands. A cell that was
 * being retried keeps its value. The caller holds the table's lock.
 */
export async function endTable(db: Db, runId: string, error: string | null): Promise<RunStatus> {
  await db.tableCell.updateMany({
    where: { runId, status: "waiting" },
    data: { status: "skipped" },
  });
  await db.tableCell.updateMany({
    where: { runId, retrying: true },
    data: { retrying: false, error },
  });
  const isWhole = (await db.tableCell.count({ where: { runId, status: "skipped" } })) === 0;
  const { status } = await db.tableRun.update({
    where: { id: runId },
    data: isWhole
      ? { status: "completed", error: null }
      : { status: error ? "failed" : "cancelled", error },
  });
  return status;
}
