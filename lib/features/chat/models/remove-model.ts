import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { findModel, modelEvent } from "./model-settings";

const MODEL_REMOVED = auditAction("model.removed", "Removed a model");

/** Receipts keep its name and tier. A chat that used it waits for its author to choose another. */
export const removeModel = defineCommand({
  summary: "Remove a model",
  route: "DELETE /admin/models/{model_id}",
  input: z.strictObject({ model_id: id }),
  output: nothing,
  authorize(ctx, { model_id }) {
    adminsOnly(ctx);
    return findModel(ctx.db, model_id);
  },
  async run({ db }, _input, model) {
    await db.model.deleteMany({ where: { id: model.id } });
    return { result: null, events: [modelEvent(MODEL_REMOVED, model)] };
  },
});
