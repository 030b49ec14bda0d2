import "server-only";
import { z } from "zod";
import { explainNetworkFault, outboundFetch } from "../outbound";
import { processWide } from "../process-wide";
import { sha256 } from "../secrets";
import { type Connection, protocolOf } from "./connection";
import { kindOfStatus, ModelFault } from "./faults";

/** What Ollama says of a model. It may leave either out. */
export interface OllamaModel {
  contextTokens: number | undefined;
  supportsTools: boolean | undefined;
}

const REMEMBERED_MS = 5 * 60_000;

const version = z.object({ version: z.string() });
const shown = z.object({
  model_info: z.record(z.string(), z.unknown()).nullish(),
  capabilities: z.array(z.string()).optional(),
});
const running = z.object({
  models: z.array(z.object({ name: z.string(), context_length: z.number() })),
});

/**
 * Null unless the server is Ollama, which is also found behind an OpenAI-style address. It sends
 * only the model's name, and throws a ModelFault if the server cannot be asked.
 */
export async function inspectOllama(
  connection: Connection,
  signal: AbortSignal,
): Promise<OllamaModel | null> {
  const protocol = protocolOf(connection);
  if (protocol !== "ollama" && protocol !== "compatible") return null;

  const known = processWide("ollama", () => new Map<string, [number, OllamaModel | null]>());
  // A gateway may hide Ollama from one key and show it to another.
  const { baseUrl, providerModel, apiKey } = connection;
  const key = sha256(JSON.stringify([protocol, baseUrl, providerModel, apiKey]));
  const [expiry = 0, remembered = null] = known.get(key) ?? [];
  if (Date.now() < expiry) return remembered;

  const { status, body } = await ask(connection, "version", signal);
  // Ollama's address, like any other, may be a gateway's that passes on only Chat Completions.
  const model = version.safeParse(body).success ? await show(connection, signal) : null;
  if (!mayPass(status)) known.set(key, [Date.now() + REMEMBERED_MS, model]);
  return model;
}

/** Such an answer does not say what the server is, so the next request asks again. */
function mayPass(status: number): boolean {
  return status >= 500 || [401, 408, 429].includes(status);
}

async function show(connection: Connection, signal: AbortSignal): Promise<OllamaModel | null> {
  const { status, body } = await ask(connection, "show", signal, {
    model: connection.providerModel,
  });
  const said = z.object({ error: z.string() }).safeParse(body).data?.error;
  if (said || mayPass(status)) throw new ModelFault({ kind: kindOfStatus(status), status, said });
  // Other programs have an /api/version too.
  if (status !== 200) return null;

  const { model_info: info, capabilities } = shown.safeParse(body).data ?? {};
  const length = info?.[`${String(info["general.architecture"])}.context_length`];
  return {
    contextTokens: typeof length === "number" ? length : undefined,
    supportsTools: capabilities?.includes("tools"),
  };
}

/** The context with which the model is in memory now, or zero. */
export async function loadedContext(connection: Connection, signal?: AbortSignal): Promise<number> {
  const { body } = await ask(connection, "ps", signal);
  const names = [connection.providerModel, `${connection.providerModel}:latest`];
  const loaded = running.safeParse(body).data?.models.find(({ name }) => names.includes(name));
  return loaded?.context_length ?? 0;
}

export function nativeApi({ baseUrl, apiKey }: Connection): {
  baseURL: string;
  headers: Record<string, string>;
} {
  return {
    baseURL: baseUrl.replace(/(?:\/v1)?\/*$/, "/api"),
    headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
  };
}

async function ask(
  connection: Connection,
  route: string,
  signal: AbortSignal | undefined,
  question?: object,
): Promise<{ status: number; body: unknown }> {
  const { baseURL, headers } = nativeApi(connection);
  const response = await outboundFetch(`${baseURL}/${route}`, {
    method: question ? "POST" : "GET",
    headers: { ...headers, "Content-Type": "application/json" },
    body: question && JSON.stringify(question),
    redirect: "manual",
    signal,
  }).catch((cause: unknown) => {
    throw new ModelFault({ kind: "unreachable", cause: explainNetworkFault(cause) }, { cause });
  });
  const body: unknown = await response.json().catch(() => null);
  signal?.throwIfAborted();
  return { status: response.status, body };
}
