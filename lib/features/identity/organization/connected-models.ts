import type { TierFloor } from "@/lib/core/prompt/tiers";
import type { Db, Model } from "@/lib/server/database";
import { type Connection, connectionFromSettings } from "@/lib/server/models/connection";
import { unseal } from "@/lib/server/secrets";
import { readSettings } from "@/lib/server/settings";
import { loadOrganization } from "./organization";

export interface ConnectedModel extends Pick<
  Model,
  "name" | "tier" | "contextTokens" | "supportsTools" | "isJudge" | "inputPrice" | "outputPrice"
> {
  /** Null for the model that the environment names. */
  id: string | null;
  connection: Connection;
  /** It has a stored key that this deployment's secret does not open. */
  keyIsLost: boolean;
}

/** The default comes first. */
export async function connectedModels(db: Db): Promise<ConnectedModel[]> {
  return (await modelPolicy(db)).models;
}

/** The same, with the floor that binds everyone. */
export async function modelPolicy(
  db: Db,
): Promise<{ models: ConnectedModel[]; firmFloor: TierFloor | null }> {
  const { defaultModelId, tierFloor } = await loadOrganization(db);
  const added = (await db.model.findMany({ orderBy: { createdAt: "asc" } })).map(connect);
  // A name must mean one model, or a request could reach a tier other than the one shown.
  const configured = modelsFromSettings().filter(({ name }) =>
    added.every((model) => model.name !== name),
  );
  const isDefault = ({ id }: ConnectedModel): number => Number(id === defaultModelId);
  return {
    models: [...configured, ...added].sort((a, b) => isDefault(b) - isDefault(a)),
    firmFloor: tierFloor === null ? null : { tier: tierFloor, setBy: "The firm’s policy" },
  };
}

export function connect({ provider, baseUrl, providerModel, ...model }: Model): ConnectedModel {
  const { sealedKey, ...described } = model;
  const apiKey = sealedKey === null ? undefined : unseal(sealedKey);
  return {
    ...described,
    connection: { provider, baseUrl, providerModel, apiKey: apiKey ?? undefined },
    keyIsLost: apiKey === null,
  };
}

function modelsFromSettings(): ConnectedModel[] {
  const connection = connectionFromSettings();
  if (!connection) return [];
  const settings = readSettings();
  return [
    {
      id: null,
      name: connection.providerModel,
      tier: settings.DESKBOOK_MODEL_TIER,
      contextTokens: settings.DESKBOOK_MODEL_CONTEXT,
      supportsTools: settings.DESKBOOK_MODEL_TOOLS,
      isJudge: false,
      inputPrice: null,
      outputPrice: null,
      connection,
      keyIsLost: false,
    },
  ];
}
