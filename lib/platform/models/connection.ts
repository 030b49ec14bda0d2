import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type LanguageModel, wrapLanguageModel } from "ai";
import { PROVIDERS, type ProviderName } from "@/lib/prompt/providers";
import { readSettings } from "../settings";
import { retryBriefFaults } from "./retry";

export interface Connection {
  provider: ProviderName;
  baseUrl: string;
  /** The provider's own name for the model; on Azure, the deployment's. */
  providerModel: string;
  apiKey: string | undefined;
}

/** A redirect would carry the request to a server that nobody gave a tier. */
const fetchWithoutRedirects: typeof fetch = (url, init) =>
  fetch(url, { ...init, redirect: "manual" });

export function clientFor({ provider, baseUrl, providerModel, apiKey }: Connection): LanguageModel {
  const server = { baseURL: baseUrl, fetch: fetchWithoutRedirects };
  const model =
    provider === "anthropic"
      ? // Never undefined, or the library would send the key that it finds in the environment.
        createAnthropic({ ...server, apiKey: apiKey ?? "" })(providerModel)
      : createOpenAICompatible({
          ...server,
          ...(provider === "azure" ? { headers: { "api-key": apiKey ?? "" } } : { apiKey }),
          name: "openai",
          includeUsage: true,
        })(providerModel);
  return wrapLanguageModel({ model, middleware: retryBriefFaults });
}

/** The model that the environment names, if it names one. */
export function connectionFromSettings(): Connection | null {
  const settings = readSettings();
  const { DESKBOOK_MODEL: providerModel, OPENAI_BASE_URL, OPENAI_API_KEY } = settings;
  if (providerModel === undefined) return null;

  // An explicit URL always wins: it may be the firm's own gateway to the same model.
  const wantsAnthropic =
    !OPENAI_BASE_URL && (!OPENAI_API_KEY || providerModel.startsWith("claude"));
  if (settings.ANTHROPIC_API_KEY && wantsAnthropic) {
    const baseUrl = settings.ANTHROPIC_BASE_URL ?? PROVIDERS.anthropic.baseUrl;
    return { provider: "anthropic", baseUrl, providerModel, apiKey: settings.ANTHROPIC_API_KEY };
  }
  if (!OPENAI_BASE_URL && !OPENAI_API_KEY) return null;
  return {
    provider: OPENAI_BASE_URL ? "compatible" : "openai",
    baseUrl: OPENAI_BASE_URL ?? PROVIDERS.openai.baseUrl,
    providerModel,
    apiKey: OPENAI_API_KEY,
  };
}

/** People paste what their provider's page shows: a bare host, or a whole request's address. */
export function tidyBaseUrl(provider: ProviderName, pasted: string): string {
  const url = new URL(pasted);
  let path = url.pathname.replace(/\/+$/, "").replace(/\/(?:chat\/completions|messages)$/, "");
  if (provider === "azure") path = path.replace(/(?:\/openai(?:\/.*)?)?$/, "/openai/v1");
  if (provider === "ollama") path = path.replace(/\/api(?:\/chat)?$/, "");
  return url.origin + (path || "/v1");
}
