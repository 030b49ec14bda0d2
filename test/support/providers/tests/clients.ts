import { sign } from "node:crypto";
import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createAzure } from "@ai-sdk/azure";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createVertex } from "@ai-sdk/google-vertex";
import { createVertexAnthropic } from "@ai-sdk/google-vertex/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { type LanguageModel, stepCountIs, streamText, tool } from "ai";
import { z } from "zod";
import {
  API_KEY as apiKey,
  AWS_KEYS,
  type Provider,
  type ScriptedModel,
} from "../../scripted-model";

/** The AI SDK's client for each protocol. Each is given a credential, so none looks for one. */
export function clientsOf(model: ScriptedModel) {
  const at = (provider: Provider, path = "") => ({
    baseURL: model.urlFor(provider) + path,
    apiKey,
  });
  const chat = (provider: Provider, name: string, path?: string) =>
    createOpenAICompatible({ ...at(provider, path), name: "google", includeUsage: true })(name);
  const bedrock = (credentials: object) =>
    createAmazonBedrock({ ...at("bedrock"), region: "eu-west-2", ...credentials })(
      "eu.anthropic.claude-haiku-4-5-20251001-v1:0",
    );
  return {
    compatible: chat("compatible", "scripted"),
    openAiChat: chat("openai", "gpt-4.1"),
    azureChat: createAzure(at("azure")).chat("gpt-4.1"),
    geminiChat: chat("google-compatible", "gemini-3-flash"),
    ollamaChat: chat("ollama", "llama3.1", "/v1"),
    openai: createOpenAI(at("openai"))("gpt-5.6"),
    azure: createAzure(at("azure"))("gpt-5.6"),
    anthropic: createAnthropic(at("anthropic"))("claude-opus-5"),
    google: createGoogleGenerativeAI(at("google"))("gemini-3-flash"),
    vertex: createVertex(at("vertex", "/publishers/google"))("gemini-3-flash"),
    vertexClaude: createVertexAnthropic({
      ...at("vertex", "/publishers/anthropic/models"),
      generateAuthToken: async () => (await (await askForToken(model)).json()).access_token,
    })("claude-haiku-4-5@20251001"),
    bedrock: bedrock({}),
    bedrockSigned: bedrock({ apiKey: "", ...AWS_KEYS }),
  };
}

export function askForToken(model: ScriptedModel, claims = {}, spoil = (jwt: string) => jwt) {
  const { client_email: iss, private_key, token_uri } = JSON.parse(model.serviceAccountKey());
  const iat = Math.floor(Date.now() / 1000);
  const scope = "https://www.googleapis.com/auth/cloud-platform";
  const unsigned = [
    { alg: "RS256" },
    { iss, aud: token_uri, scope, iat, exp: iat + 600, ...claims },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  const signature = sign("sha256", Buffer.from(unsigned), private_key).toString("base64url");
  const body = new URLSearchParams({
    grant_type: "urn:ietf:params:oauth:grant-type:jwt-bearer",
    assertion: spoil(`${unsigned}.${signature}`),
  });
  return fetch(token_uri, { method: "POST", body });
}

const CACHED = {
  anthropic: { cacheControl: { type: "ephemeral" } },
  bedrock: { cachePoint: { type: "default" } },
};

/** Asks a question with one tool on offer, and reads the answer to its end. */
export async function ask(model: LanguageModel, { cached = true } = {}) {
  const errors: unknown[] = [];
  const result = streamText({
    model,
    system: { role: "system", content: "Be brief.", providerOptions: cached ? CACHED : {} },
    prompt: "What is the cap?",
    tools: {
      read_clause: tool({
        description: "Reads a clause.",
        inputSchema: z.object({ number: z.string().min(1), pages: z.array(z.number()).optional() }),
        execute: async ({ number }) => ({ clause: number }),
      }),
    },
    providerOptions: { openai: { store: false }, azure: { store: false } },
    stopWhen: stepCountIs(2),
    maxRetries: 0,
    onError: ({ error }) => void errors.push(error),
  });
  await result.consumeStream();
  return { errors, step: errors.length > 0 ? undefined : (await result.steps).at(-1) };
}
