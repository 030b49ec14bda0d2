import { adminsOnly } from "@/lib/access/account-policy";
import { changedFields } from "@/lib/audit/event";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { takeLock } from "@/lib/platform/database";
import { connect } from "./connected-models";
import {
  explainTakenModelName,
  findModel,
  modelColumns,
  modelEvent,
  modelInput,
  presentModel,
} from "./model-settings";

export const updateModel = defineCommand({
  input: modelInput.partial().extend({ model_id: id }),
  async authorize(ctx, { model_id }) {
    adminsOnly(ctx);
    await takeLock(ctx.db, `model:${model_id}`);
    return findModel(ctx.db, model_id);
  },
  async run({ db }, changes, stored) {
    const before = presentModel(connect(stored));
    const model = await db.model
      .update({ where: { id: stored.id }, data: modelColumns({ ...before, ...changes }, stored) })
      .catch(explainTakenModelName);
    if (model.name !== stored.name) {
      await db.chat.updateMany({ where: { model: stored.name }, data: { model: model.name } });
      await db.tableRun.updateMany({ where: { model: stored.name }, data: { model: model.name } });
    }

    const after = presentModel(connect(model));
    const changed_fields = changedFields(before, after).filter((field) => field !== "key");
    if (model.sealedKey !== stored.sealedKey) changed_fields.push("api_key");
    const updated = modelEvent("model.updated", model, { changed_fields });
    return { result: after, events: changed_fields.length > 0 ? [updated] : [] };
  },
});
