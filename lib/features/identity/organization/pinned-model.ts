import { z } from "zod";
import type { Db } from "@/lib/server/database";
import { sha256 } from "@/lib/server/secrets";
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

/** How what it measured differs from what people get today, or null. `models` has the default first. */
export function staleBecause(pinned: PinnedModel, models: ConnectedModel[]): string | null {
  const place = models.findIndex((model) => fingerprintOf(model) === pinned.fingerprint);
  if (place < 0) return `${pinned.name} has since been changed or removed.`;
  return pinned.was_default && place > 0 ? `${pinned.name} is no longer the default model.` : null;
}

export function fingerprintOf({ connection }: ConnectedModel): string {
  return sha256(
    JSON.stringify([connection.provider, connection.baseUrl, connection.providerModel]),
  );
}
