import type { Sourced } from "@/lib/features/protection/material";
import type { Db } from "@/lib/platform/database";
import { providerUnavailable } from "@/lib/platform/errors";
import { type ClearedModel, clearModel } from "./clear-model";
import { fingerprintOf, type PinnedModel } from "./pinned-model";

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
