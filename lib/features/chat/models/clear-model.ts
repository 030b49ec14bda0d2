import { invalid, providerUnavailable, Refusal } from "@/lib/core/errors";
import { allows, describeTier, strictestFloor, type TierFloor } from "@/lib/core/prompt/tiers";
import {
  type ConnectedModel,
  connectedModels,
  modelPolicy,
} from "@/lib/features/identity/organization/connected-models";
import { fingerprintOf, type PinnedModel } from "@/lib/features/identity/organization/pinned-model";
import { currentFloor } from "@/lib/features/library/protection/floors";
import type { Material, Sourced } from "@/lib/features/library/protection/material";
import type { Db } from "@/lib/server/database";
import { asServed } from "@/lib/server/models/client";

declare const cleared: unique symbol;

/** A model, and the materials that may go to it. Only clearModel makes one. */
export type ClearedModel = ConnectedModel & { [cleared]: true; clearedFor: Material[] };

/**
 * The named model, or the default, if the firm and all that is to be sent allow it. It never picks
 * another instead: the person must know where their material goes. An empty name names none.
 */
export async function clearModel(
  db: Db,
  name: string | null,
  toSend: Sourced[],
): Promise<ClearedModel> {
  const { models, firmFloor } = await modelPolicy(db);
  const model = name ? models.find((other) => other.name === name) : models[0];
  if (!model)
    throw providerUnavailable(models.length === 0 ? NO_MODEL : `${name} is no longer connected.`);

  const clearedFor = toSend.flatMap(({ from }) => from);
  const floor = strictestFloor([await currentFloor(db, clearedFor), firmFloor]);
  if (floor && !allows(floor, model.tier)) {
    const detail = `Nothing was sent. ${explainFloor(floor, model, models)}`;
    throw new Refusal({ status: 403, code: "tier_below_minimum", detail });
  }
  if (model.keyIsLost)
    throw providerUnavailable(`An admin must enter the key of ${model.name} again.`);
  return { ...(await asServed(model)), clearedFor } as ClearedModel;
}

/** Before each request of a run, since someone may have tightened a floor or re-tiered the model. */
export async function confirmClearance(
  db: Db,
  model: ClearedModel,
  toSend: Sourced[],
): Promise<void> {
  const { models, firmFloor } = await modelPolicy(db);
  const { tier } = models.find(({ id }) => id === model.id) ?? model;
  const materials = [...model.clearedFor, ...toSend.flatMap(({ from }) => from)];
  const floor = strictestFloor([await currentFloor(db, materials), firmFloor]);
  if (floor && !allows(floor, tier)) {
    const detail = `Nothing more was sent. ${explainFloor(floor, { ...model, tier }, models)}`;
    throw new Refusal({ status: 403, code: "tier_below_minimum", detail });
  }
}

export function explainFloor(
  floor: TierFloor,
  refused: ConnectedModel,
  models: ConnectedModel[],
): string {
  const allowed = models.filter(({ tier }) => allows(floor, tier)).map(({ name }) => name);
  const advice =
    allowed.length > 0
      ? `You can use ${new Intl.ListFormat("en", { type: "disjunction" }).format(allowed)}.`
      : "No such model is connected.";
  const needed = `${describeTier(floor.tier)}${floor.tier > 1 ? " or a more confidential one" : ""}`;
  return `${floor.setBy} requires a model of ${needed}, and ${refused.name} is ${describeTier(refused.tier)}. ${advice}`;
}

export async function requireKnownModel(db: Db, name: string | null | undefined): Promise<void> {
  if (name && (await connectedModels(db)).every((model) => model.name !== name)) {
    throw invalid("model", "No model of this name is connected.");
  }
}

const NO_MODEL =
  "No model is connected. An admin can add one under Models, or start Deskbook with DESKBOOK_MODEL set.";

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
