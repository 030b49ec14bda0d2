import { bringUnderSkill } from "@/lib/features/chat/documents/protect-documents";
import { skillMaterial } from "@/lib/features/chat/runtime/skill-material";
import { refuseIfTooMany, UNFINISHED } from "@/lib/features/workflows/runs/run";
import { enqueue } from "@/lib/server/jobs/queue";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { auditAction, defineCommand } from "@/lib/server/operation";
import { authorizeTable, designTable, tableInput } from "./design-table";
import { tableEvent, tableStatus } from "./table";

const TABLE_STARTED = auditAction("table.started", "Started a review table");

export const startTable = defineCommand({
  summary: "Start a review table, with a row for each document",
  route: "POST /tabular/execute",
  status: 202,
  limit: "model_calls",
  input: tableInput,
  output: tableStatus,
  authorize: authorizeTable,
  async run(ctx, input, { skill, documents }) {
    const { db, actor } = ctx;
    const where = { userId: actor.id, ...UNFINISHED };
    refuseIfTooMany(await db.tableRun.count({ where }), "tables");
    const { revision, columns, setup } = await designTable(ctx, input, { skill, documents });
    const table = await db.tableRun.create({
      data: {
        userId: actor.id,
        revisionId: revision.id,
        title: skill.title,
        model: setup.model.name,
        columns,
        inputs: input.inputs,
        notices: setup.notices,
      },
    });
    const { id, status } = table;
    const ids = documents.map((document) => document.id);
    await bringUnderSkill(db, ids, { from: skillMaterial(revision) });
    await db.$executeRaw`
      INSERT INTO table_cells (run_id, "row", "column", document_id)
      SELECT ${id}::uuid, place - 1, "column", document_id
      FROM unnest(${ids}::uuid[]) WITH ORDINALITY rows(document_id, place),
        generate_series(0, ${columns.length - 1}::int) "column"`;
    await enqueue(db, "table_run", id, actor.id);

    const started = tableEvent(TABLE_STARTED, table, {
      skill_id: skill.id,
      revision: revision.number,
      digest: revision.digest,
      model: setup.model.name,
      tier: setup.model.tier,
      judges: setup.panel?.judges.map(({ name }) => name) ?? [],
      file_ids: ids,
    });
    return { result: { id, status }, events: [started], afterCommit: wakeWorker };
  },
});
