import "server-only";
import { setImmediate as yieldToOtherRequests } from "node:timers/promises";
import { type LanguageModel, wrapLanguageModel } from "ai";
import type { ProviderName } from "@/lib/core/prompt/providers";
import { inTurn } from "../in-turn";
import { outboundFetch } from "../outbound";
import { type Connection, protocolOf } from "./connection";
import { refuseOversize } from "./context-guard";
import { inspectOllama } from "./ollama-server";
import type { Provider } from "./providers/provider";
import { retryBriefFaults } from "./retry";

export interface Destination {
  connection: Connection;
  /** As an admin gave it. The server may turn out to take less. */
  contextTokens: number;
}

/** Loaded when first used, since a firm needs one or two. */
const PROVIDERS: Record<ProviderName, () => Promise<Provider>> = {
  openai: async () => (await import("./providers/openai")).openai,
  azure: async () => (await import("./providers/openai")).azure,
  compatible: async () => (await import("./providers/openai")).compatible,
  anthropic: async () => (await import("./providers/anthropic")).anthropic,
  google: async () => (await import("./providers/google")).google,
  vertex: async () => (await import("./providers/vertex")).vertex,
  bedrock: async () => (await import("./providers/bedrock")).bedrock,
  ollama: async () => (await import("./providers/ollama")).ollama,
};

/** `onLife` is called whenever anything arrives, even what the library drops, such as a ping. */
export async function clientFor(
  { connection, contextTokens: given }: Destination,
  { signal, onLife }: { signal: AbortSignal; onLife: (bytes: number) => void },
): Promise<LanguageModel> {
  const ollama = await inspectOllama(connection, signal);
  const contextTokens = Math.min(given, ollama?.contextTokens ?? Infinity);
  const protocol = protocolOf(connection);
  const otherwise = protocol === "ollama" ? "compatible" : protocol;
  const provider = await PROVIDERS[ollama ? "ollama" : otherwise]();
  return wrapLanguageModel({
    model: provider({ ...connection, contextTokens, fetch: watchedFetch(onLife) }),
    middleware: [refuseOversize(contextTokens), retryBriefFaults],
  });
}

/** Some ten events, which the library reads in a few milliseconds. */
const PIECE_BYTES = 2048;
const NEWLINE = 0x0a;

function watchedFetch(onLife: (bytes: number) => void): typeof fetch {
  return async (url, init) => {
    // A redirect would carry the request to a server that nobody gave a tier.
    const response = await outboundFetch(url, { ...init, redirect: "manual" });
    onLife(0);
    const watched = new TransformStream<Uint8Array>({
      async transform(chunk, controller) {
        onLife(chunk.length);
        // All replies together get one piece read in each turn of the event loop, so that neither a
        // backlog nor many answers at once hold up other requests.
        for (let from = 0; from < chunk.length;) {
          const lineEnd = chunk.indexOf(NEWLINE, from + PIECE_BYTES) + 1 || chunk.length;
          await inTurn("model replies", 1, yieldToOtherRequests);
          controller.enqueue(chunk.subarray(from, lineEnd));
          from = lineEnd;
        }
      },
    });
    return new Response(response.body?.pipeThrough(watched), response);
  };
}

const INSPECTION_MS = 3000;

/**
 * The model with the limits that its server states, for planning what to send. A server that does
 * not answer soon is asked again by clientFor, before anything is sent.
 */
export async function asServed<Model extends Destination & { supportsTools: boolean }>(
  model: Model,
): Promise<Model> {
  const signal = AbortSignal.timeout(INSPECTION_MS);
  const served = await inspectOllama(model.connection, signal).catch(() => null);
  return {
    ...model,
    contextTokens: Math.min(model.contextTokens, served?.contextTokens ?? Infinity),
    supportsTools: model.supportsTools && served?.supportsTools !== false,
  };
}
