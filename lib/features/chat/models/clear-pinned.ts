import { providerUnavailable } from "@/lib/core/errors";
import { fingerprintOf, type PinnedModel } from "@/lib/features/identity/organization/pinned-model";
import type { Sourced } from "@/lib/features/library/protection/material";
import type { Db } from "@/lib/server/database";
import { type ClearedModel, clearModel } from "./clear-model";

/** As clearModel, for work that must go on with the model that it began with. */
export async function clearPinned(
  db: Db,
  pinned: PinnedModel,
  toSend: Sourced[],
): Promise<ClearedModel> {
  const model = await clearModel(db, pinned.name, toSend);
  if (fingerprintOf(model) === pinned.fingerprint) return model;
  throw providerUnavailable(`${pinned.name} has been changed to another model since this began.`);
}
