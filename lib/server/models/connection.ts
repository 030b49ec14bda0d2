import "server-only";
import { PROVIDERS, type ProviderName } from "@/lib/core/prompt/providers";
import { readSettings } from "../settings";

export interface Connection {
  provider: ProviderName;
  baseUrl: string;
  /** The provider's own name for the model; on Azure, the deployment's. */
  providerModel: string;
  apiKey: string | undefined;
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

/** What to take off the end of a pasted path, and the path to use if that leaves none. */
const PATHS: Record<ProviderName, [request: RegExp, usual: string]> = {
  // "/responses" stays, since it is how an admin says that a gateway speaks that API.
  openai: [/\/chat\/completions$/, "/v1"],
  compatible: [/\/chat\/completions$/, "/v1"],
  azure: [/\/openai(?:\/.*)?$/, ""],
  anthropic: [/\/messages$/, "/v1"],
  google: [/\/(?:models|openai)(?:\/.*)?$/, "/v1beta"],
  vertex: [/\/(?:publishers|endpoints)\/.*$/, "/v1"],
  bedrock: [/\/model\/.*$/, ""],
  ollama: [/\/chat\/completions$|\/api(?:\/chat)?$/, "/v1"],
};

/** People paste what their provider's page shows: a bare host, or a whole request's address. */
export function tidyBaseUrl(provider: ProviderName, pasted: string): string {
  const url = new URL(pasted);
  const [request, usual] = PATHS[provider];
  const path = url.pathname.replace(/\/+$/, "").replace(request, "") || usual;
  return url.origin + (provider === "azure" ? `${path}/openai/v1` : path);
}

/**
 * The API to speak. An OpenAI-style address means Chat Completions, unless it is OpenAI's or
 * Azure's own, whose current models take tools only through Responses.
 */
export function protocolOf({ provider, baseUrl }: Connection): ProviderName {
  if (provider !== "openai" && provider !== "compatible") return provider;
  const { hostname, pathname } = new URL(baseUrl);
  if (/\.(?:openai|cognitiveservices)\.azure\.(?:com|us)$/.test(hostname)) return "azure";
  const isOpenAi = /(?:^|\.)api\.openai\.com$/.test(hostname) || /\/responses\/?$/.test(pathname);
  return isOpenAi ? "openai" : "compatible";
}
