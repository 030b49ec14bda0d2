import { z } from "zod";
import type { Sourced } from "@/lib/features/protection/material";
import type { Db } from "@/lib/platform/database";
import { providerUnavailable } from "@/lib/platform/errors";
import { sha256 } from "@/lib/platform/secrets";
import { type ClearedModel, clearModel } from "./clear-model";
import { type ConnectedModel, connectedModels } from "./connected-models";

/** A model as it was when some work began. Its name can later come to mean another. */
export const pinnedModel = z.object({
  name: z.string(),
  fingerprint: z.string(),
  was_default: z.boolean(),
});

export type PinnedModel = z.output<typeof pinnedModel>;

export async function pinModel(db: Db, model: ConnectedModel): Promise<PinnedModel> {
  const [usual] = await connectedModels(db);
  return {
    name: model.name,
    fingerprint: fingerprintOf(model),
    was_default: usual?.name === model.name,
  };
}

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

/** How what it measured differs from what people get today, or null. `models` has the default first. */
export function staleBecause(pinned: PinnedModel, models: ConnectedModel[]): string | null {
  const place = models.findIndex((model) => fingerprintOf(model) === pinned.fingerprint);
  if (place < 0) return `${pinned.name} has since been changed or removed.`;
  return pinned.was_default && place > 0 ? `${pinned.name} is no longer the default model.` : null;
}

function fingerprintOf({ connection }: ConnectedModel): string {
  return sha256(
    JSON.stringify([connection.provider, connection.baseUrl, connection.providerModel]),
  );
}
