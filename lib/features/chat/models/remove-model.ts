import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findModel, modelEvent } from "./model-settings";

/** Receipts keep its name and tier. A chat that used it waits for its author to choose another. */
export const removeModel = defineCommand({
  input: z.strictObject({ model_id: id }),
  authorize(ctx, { model_id }) {
    adminsOnly(ctx);
    return findModel(ctx.db, model_id);
  },
  async run({ db }, _input, model) {
    await db.model.deleteMany({ where: { id: model.id } });
    return { result: null, events: [modelEvent("model.removed", model)] };
  },
});
