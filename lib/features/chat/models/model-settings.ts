import { z } from "zod";
import type { AuditDetails } from "@/lib/core/audit/event-view";
import { conflict, invalid, notFound } from "@/lib/core/errors";
import { PROVIDER_NAMES, PROVIDERS, type ProviderName } from "@/lib/core/prompt/providers";
import type { ConnectedModel } from "@/lib/features/identity/organization/connected-models";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { type Db, type Model, violates } from "@/lib/server/database";
import { connectionFromSettings, tidyBaseUrl } from "@/lib/server/models/connection";
import { readServiceAccount } from "@/lib/server/models/providers/service-account";
import { type AuditAction, displayName, tier, uuid } from "@/lib/server/operation";
import { seal } from "@/lib/server/secrets";

// How an admin's description of a model becomes a row, and back.

const CONTEXT_RANGE = "Give a whole number of tokens, from 1,024 up.";
const price = z.number("Give a number, or leave this empty.").min(0).max(1e6).nullable();

export const connectionInput = z.strictObject({
  provider: z.enum(PROVIDER_NAMES),
  base_url: z.string().trim().max(500).optional(),
  provider_model: displayName,
  api_key: z.string().trim().max(8000).optional().describe("Leave it out to keep a stored key."),
});

export const modelInput = connectionInput.extend({
  name: displayName,
  tier,
  context_tokens: z.int(CONTEXT_RANGE).min(1024, CONTEXT_RANGE).max(1e8, CONTEXT_RANGE),
  supports_tools: z.boolean(),
  is_judge: z.boolean(),
  input_price: price,
  output_price: price,
});

type ConnectionColumns = Pick<Model, "provider" | "baseUrl" | "providerModel" | "sealedKey">;

export function connectionColumns(
  input: z.output<typeof connectionInput>,
  stored?: Model,
): ConnectionColumns {
  const baseUrl = checkedUrl(input.provider, input.base_url || PROVIDERS[input.provider].baseUrl);
  const columns = { provider: input.provider, baseUrl, providerModel: input.provider_model };
  if (input.api_key !== undefined) {
    checkKey(input.provider, input.api_key);
    return { ...columns, sealedKey: input.api_key ? seal(input.api_key) : null };
  }
  // Otherwise changing the address would be a way to read the key.
  if (stored?.sealedKey && (stored.baseUrl !== baseUrl || stored.provider !== input.provider)) {
    throw invalid("api_key", "Enter the key again, since the provider or its address has changed.");
  }
  if (!stored?.sealedKey) checkKey(input.provider, "");
  return { ...columns, sealedKey: stored?.sealedKey ?? null };
}

export function modelColumns(
  input: z.output<typeof modelInput>,
  stored?: Model,
): Omit<Model, "id" | "createdAt"> {
  const renamed = input.name !== stored?.name;
  if (renamed && input.name === connectionFromSettings()?.providerModel) throw nameTaken();
  return {
    ...connectionColumns(input, stored),
    name: input.name,
    tier: input.tier,
    contextTokens: input.context_tokens,
    supportsTools: input.supports_tools,
    isJudge: input.is_judge,
    inputPrice: input.input_price,
    outputPrice: input.output_price,
  };
}

function checkKey(provider: ProviderName, key: string): void {
  if (provider === "vertex" && key.startsWith("{")) {
    if (readServiceAccount(key)) return;
    throw invalid("api_key", "This is not a service account’s key file. Download it again.");
  }
  if (!/^[!-~]*$/.test(key)) {
    throw invalid("api_key", "A key has no spaces or special characters. Copy it again.");
  }
  if (!key && (provider === "vertex" || provider === "bedrock")) {
    throw invalid("api_key", `${PROVIDERS[provider].label} needs a key.`);
  }
}

function checkedUrl(provider: ProviderName, given: string): string {
  const url = URL.parse(given);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw invalid("base_url", "Give the server’s address, starting with https:// or http://.");
  }
  if (url.username || url.password) {
    throw invalid("base_url", "Take the user name and password out of the address.");
  }
  return tidyBaseUrl(provider, given);
}

export function explainTakenModelName(error: unknown): never {
  throw violates(error, "models_name_key") ? nameTaken() : error;
}

function nameTaken(): Error {
  return conflict("model_name_taken", "Another model has this name.", "name");
}

export async function findModel(db: Db, id: string): Promise<Model> {
  const model = await db.model.findUnique({ where: { id } });
  if (!model) throw notFound("model");
  return model;
}

export const modelSettings = modelInput.omit({ api_key: true }).extend({
  id: uuid.nullable().describe("Null for the model that the environment names."),
  base_url: z.string(),
  key: z.enum(["none", "stored", "lost"]).describe("The key itself is never returned."),
});

export type ModelSettings = z.output<typeof modelSettings>;

export function presentModel({ connection, ...model }: ConnectedModel): ModelSettings {
  const { origin, pathname } = new URL(connection.baseUrl);
  const key = connection.apiKey ? "stored" : "none";
  return {
    id: model.id,
    name: model.name,
    provider: connection.provider,
    base_url: origin + pathname,
    provider_model: connection.providerModel,
    key: model.keyIsLost ? "lost" : key,
    tier: model.tier,
    context_tokens: model.contextTokens,
    supports_tools: model.supportsTools,
    is_judge: model.isJudge,
    input_price: model.inputPrice,
    output_price: model.outputPrice,
  };
}

export function modelEvent(action: AuditAction, model: Model, more?: AuditDetails): NewAuditEvent {
  const details = { name: model.name, tier: model.tier, host: new URL(model.baseUrl).host };
  return { action, resourceType: "model", resourceId: model.id, details: { ...details, ...more } };
}
