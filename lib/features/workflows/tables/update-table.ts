import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { clearModel, requireKnownModel } from "@/lib/features/chat/models/clear-model";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { isUnderWay } from "@/lib/features/workflows/runs/run";
import type { Db, TableRun } from "@/lib/server/database";
import { auditAction, defineCommand, displayName, id, uuid } from "@/lib/server/operation";
import { FILLED, lockOwnTable, tableEvent } from "./table";

const TABLE_RENAMED = auditAction("table.renamed", "Renamed a review table");
const TABLE_MODEL_CHANGED = auditAction("table.model_changed", "Changed a review table’s model");

export const updateTable = defineCommand({
  summary: "Rename a review table, or change the model that fills its cells from now on",
  route: "PATCH /tabular/executions/{table_id}",
  input: z.strictObject({
    table_id: id,
    title: displayName.optional(),
    model: z.string().min(1).optional(),
  }),
  output: z.object({ id: uuid, title: z.string(), model: z.string() }),
  authorize: lockOwnTable,
  async run({ db }, { table_id: id, ...asked }, before) {
    const { title = before.title, model = before.model } = asked;
    const events = [];
    if (title !== before.title) {
      await db.tableRun.update({ where: { id }, data: { title } });
      events.push(tableEvent(TABLE_RENAMED, before));
    }
    if (model !== before.model) {
      const tier = await changeModel(db, before, model);
      events.push(tableEvent(TABLE_MODEL_CHANGED, before, { model, tier }));
    }
    return { result: { id, title, model }, events };
  },
});

/** Returns the new model's tier. */
async function changeModel(db: Db, table: TableRun, model: string): Promise<number> {
  const { id } = table;
  if (isUnderWay(table)) {
    throw conflict("run_under_way", "Wait for this table to end, or cancel it.");
  }
  await requireKnownModel(db, model);
  const { tier } = await clearModel(db, model, [
    { from: skillMaterial(await loadRevision(db, table.revisionId)) },
    { from: [{ kind: "table", id }] },
  ]);
  const filled = await db.tableCell.count({
    where: { runId: id, status: { in: FILLED } },
  });
  const notices = new Set(table.notices);
  if (filled > 0)
    notices.add(`Some answers were given before the model changed from ${table.model}.`);
  await db.tableRun.update({ where: { id }, data: { model, error: null, notices: [...notices] } });
  return tier;
}
