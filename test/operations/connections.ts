import { API_KEY, AWS_KEYS } from "@/test/support/scripted-model";
import { admin } from "./deployment";
import { model, setRules } from "./scripted-chat";

const to = (provider: string, base_url: string, provider_model: string, api_key = API_KEY) => ({
  provider,
  base_url,
  provider_model,
  api_key,
});

const BEDROCK_CLAUDE = "eu.anthropic.claude-sonnet-4-6";

/** Each way in which a firm can reach a model, on the scripted server. */
export const CONNECTIONS: Record<string, () => object> = {
  OpenAI: () => to("openai", `${model.urlFor("openai")}/responses`, "gpt-5.6"),
  "a gateway to OpenAI": () => to("openai", model.url, "gpt-4.1"),
  Azure: () => to("azure", model.urlFor("azure"), "contracts"),
  Anthropic: () => to("anthropic", model.urlFor("anthropic"), "claude-sonnet-4-6"),
  Gemini: () => to("google", model.urlFor("google"), "gemini-3-pro-preview"),
  "Gemini at its OpenAI-style address": () =>
    to("compatible", model.urlFor("google-compatible"), "gemini-3-pro-preview"),
  "Gemini on Vertex with an API key": () =>
    to("vertex", model.urlFor("vertex"), "gemini-3-pro-preview"),
  "Gemini on Vertex with a service account": () =>
    to(
      "vertex",
      new URL(model.urlFor("vertex")).origin,
      "gemini-3-pro-preview",
      model.serviceAccountKey(),
    ),
  "Claude on Vertex": () =>
    to("vertex", model.urlFor("vertex"), "claude-sonnet-4-6", model.serviceAccountKey()),
  "Bedrock with an API key": () => to("bedrock", model.urlFor("bedrock"), BEDROCK_CLAUDE),
  "Bedrock with an access key": () =>
    to(
      "bedrock",
      model.urlFor("bedrock"),
      BEDROCK_CLAUDE,
      `${AWS_KEYS.accessKeyId}:${AWS_KEYS.secretAccessKey}`,
    ),
  Ollama: () => to("ollama", model.urlFor("ollama"), "llama3.2", ""),
  "another server": () => to("compatible", model.url, "in-house"),
};

/** Adds one as the default model. */
export async function connectTo(name: string, overrides = {}): Promise<void> {
  const { id } = await admin.must("POST", "/admin/models", {
    ...CONNECTIONS[name]!(),
    name,
    tier: 2,
    context_tokens: 128_000,
    ...overrides,
  });
  await setRules({ default_model_id: id });
}
