import { connect } from "@/lib/features/identity/organization/connected-models";
import { staleTier, tierLoosened } from "@/lib/features/library/protection/loosening";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { changedFields } from "@/lib/server/audit/event";
import { takeLock } from "@/lib/server/database";
import { auditAction, defineCommand, id, tier } from "@/lib/server/operation";
import {
  explainTakenModelName,
  findModel,
  modelColumns,
  modelEvent,
  modelInput,
  modelSettings,
  presentModel,
} from "./model-settings";

const MODEL_UPDATED = auditAction("model.updated", "Changed a model");

export const updateModel = defineCommand({
  summary: "Change a model’s settings",
  route: "PATCH /admin/models/{model_id}",
  input: modelInput.partial().extend({ model_id: id, seen_tier: tier.optional() }),
  output: modelSettings,
  async authorize(ctx, { model_id }) {
    adminsOnly(ctx);
    await takeLock(ctx.db, `model:${model_id}`);
    return findModel(ctx.db, model_id);
  },
  async run({ db }, { seen_tier, ...changes }, stored) {
    // Its tier vouches for its address, so someone who saw another tier may change neither.
    const vouchedFor = [changes.tier, changes.provider, changes.base_url, changes.provider_model];
    if (seen_tier && seen_tier !== stored.tier && vouchedFor.some((one) => one !== undefined)) {
      throw staleTier(stored.tier);
    }
    const before = presentModel(connect(stored));
    const model = await db.model
      .update({ where: { id: stored.id }, data: modelColumns({ ...before, ...changes }, stored) })
      .catch(explainTakenModelName);
    if (model.name !== stored.name) {
      await db.chat.updateMany({ where: { model: stored.name }, data: { model: model.name } });
      await db.tableRun.updateMany({ where: { model: stored.name }, data: { model: model.name } });
      await db.ruleDrafting.updateMany({
        where: { model: stored.name },
        data: { model: model.name },
      });
    }

    const after = presentModel(connect(model));
    const changed_fields = changedFields(before, after).filter((field) => field !== "key");
    if (model.sealedKey !== stored.sealedKey) changed_fields.push("api_key");
    const updated = modelEvent(MODEL_UPDATED, model, { changed_fields });
    // A model that is called more confidential is let in to more material.
    const resource = { resourceType: "model", resourceId: model.id } as const;
    const loosened =
      model.tier < stored.tier
        ? [tierLoosened(resource, { from: stored.tier, to: model.tier }, { name: model.name })]
        : [];
    return { result: after, events: changed_fields.length > 0 ? [updated, ...loosened] : [] };
  },
});
