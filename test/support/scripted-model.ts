import { once } from "node:events";
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { azureChat, compatible, geminiChat, openAiChat } from "./providers/chat-completions";
import { converse } from "./providers/converse";
import { gemini, vertexGemini } from "./providers/gemini";
import { serviceAccountKey, tokenService } from "./providers/google-cloud";
import { anthropicMessages, vertexMessages } from "./providers/messages";
import { type OllamaModel, ollamaServer, usualOllamaModel } from "./providers/ollama";
import {
  type Chunk,
  type Ending,
  type Fault,
  type Incoming,
  type Prompt,
  type Protocol,
  refuse,
  Rejection,
  type Service,
  type Stream,
} from "./providers/protocol";
import { azureResponses, openAiResponses } from "./providers/responses";

export { AWS_KEYS } from "./providers/aws-signature";
export { API_KEY } from "./providers/protocol";

/**
 * Text is streamed, a promise is waited for, and `{ event }` is sent as it is. `KEEP_ALIVE` sends
 * bytes that say nothing. `CUT` drops the connection, and `END` closes it cleanly, each without
 * finishing the answer.
 */
export type Step =
  string | Promise<unknown> | { event: object } | typeof KEEP_ALIVE | typeof CUT | typeof END;
export const KEEP_ALIVE = Symbol("keep alive");
export const CUT = Symbol("cut");
export const END = Symbol("end");

interface Answer extends Partial<Ending> {
  steps?: Step[];
}

interface Failure {
  status: number;
  /** Fields of the error, which is sent in the provider's own shape. */
  error?: { message?: string; [field: string]: unknown };
  headers?: Record<string, string>;
}

export type Reply = Answer | Failure;

export interface ReceivedRequest {
  path: string;
  headers: IncomingHttpHeaders;
  /** Typed as Chat Completions, which most tests use. */
  body: {
    model: string;
    system?: unknown;
    messages: { role: string; content: string }[];
    tools?: { function: { name: string } }[];
  };
  protocol: Protocol;
  /** How much of the prompt was silently dropped, which only Ollama does. */
  droppedTokens: number;
  /** Resolves when the connection ends, whichever side ends it. */
  closed: Promise<unknown>;
}

type Script = Reply | string | ((request: ReceivedRequest) => Reply);

export type Provider =
  | "compatible"
  | "openai"
  | "azure"
  | "anthropic"
  | "google"
  | "google-compatible"
  | "vertex"
  | "bedrock"
  | "ollama";

export interface ScriptedModel {
  /** The address of a server that speaks Chat Completions. */
  url: string;
  urlFor(provider: Provider): string;
  /** The text of a Google service account's key file, which Vertex accepts. */
  serviceAccountKey(): string;
  /** Change this to change what Ollama serves. */
  ollama: OllamaModel;
  /** Every request for an answer, refused or not. */
  requests: ReceivedRequest[];
  /** What the server refused by a provider's rules. A refusal takes no reply from the queue. */
  refusals: { path: string; status: number; message: string }[];
  /** Queues a reply. A request with none queued gets an error. */
  reply(reply: Script): void;
  /** Answers every request that has no reply queued. */
  always(reply: Script): void;
  /** Queues a reply that calls one tool. */
  call(name: string, input: object): void;
  reset(): void;
  stop(): void;
}

interface Host {
  protocols: Protocol[];
  services?: Service[];
}

const SHARED_HOST: Host = {
  protocols: [
    compatible,
    azureResponses,
    azureChat,
    anthropicMessages,
    gemini,
    geminiChat,
    vertexGemini,
    vertexMessages,
    converse,
  ],
  services: [tokenService],
};

const UNSCRIPTED = { status: 400, error: { message: "Nothing is scripted." } };

/** A model server on loopback that speaks each provider's protocol, and refuses what it refuses. */
export async function startScriptedModel(): Promise<ScriptedModel> {
  const requests: ReceivedRequest[] = [];
  const refusals: ScriptedModel["refusals"] = [];
  const script: Script[] = [];
  const ollama = usualOllamaModel();
  let standing: Script = UNSCRIPTED;

  async function answer(protocol: Protocol, request: Incoming, response: ServerResponse) {
    const received: ReceivedRequest = {
      path: request.url.pathname + request.url.search,
      headers: request.headers,
      body: request.body as ReceivedRequest["body"],
      protocol,
      droppedTokens: 0,
      closed: once(response, "close"),
    };
    requests.push(received);
    if (request.body === undefined) refuse("The body is not JSON.");
    protocol.check(request);

    const next = script.shift() ?? standing;
    const made = typeof next === "function" ? next(received) : next;
    const reply: Reply = typeof made === "string" ? { steps: [made] } : made;
    if ("status" in reply) {
      const { message = "Scripted failure.", ...fields } = reply.error ?? {};
      return fail(response, protocol, { status: reply.status, message, fields }, reply.headers);
    }
    const stream = protocol.stream(request, { calls: [], ...reply });
    received.droppedTokens = stream.droppedTokens ?? 0;
    await play(response, stream, reply.steps ?? []);
  }

  async function listen({ protocols, services = [] }: Host) {
    const server = createServer(async (message, response) => {
      const { request, protocol } = await receive(message, protocols);
      const service = services.find((each) => each.matches(request));
      try {
        if (service) sendJson(response, 200, service.answer(request));
        else if (protocol) await answer(protocol, request, response);
        else fail(response, compatible, { status: 404, message: "Not found." });
      } catch (error) {
        if (!(error instanceof Rejection)) throw error;
        const { status, message } = error.fault;
        refusals.push({ path: request.url.pathname, status, message });
        fail(response, (service ?? protocol)!, error.fault);
      }
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
  }

  // These two have origins of their own, since each has its own rules for /v1/chat/completions.
  const openAiHost = await listen({ protocols: [openAiResponses, openAiChat] });
  const ollamaHost = await listen(ollamaServer(ollama));
  const sharedHost = await listen(SHARED_HOST);
  const { origin } = sharedHost;
  const urls: Record<Provider, string> = {
    compatible: `${origin}/v1`,
    openai: `${openAiHost.origin}/v1`,
    azure: `${origin}/openai/v1`,
    anthropic: `${origin}/v1`,
    google: `${origin}/v1beta`,
    "google-compatible": `${origin}/v1beta/openai`,
    vertex: `${origin}/v1/projects/fictional-project/locations/europe-west2`,
    bedrock: origin,
    ollama: ollamaHost.origin,
  };

  return {
    url: urls.compatible,
    urlFor: (provider) => urls[provider],
    serviceAccountKey: () => serviceAccountKey(origin),
    ollama,
    requests,
    refusals,
    reply: (reply) => void script.push(reply),
    always: (reply) => void (standing = reply),
    call: (name, input) => void script.push({ calls: [{ name, input }] }),
    reset() {
      [requests, refusals, script].forEach((list) => list.splice(0));
      Object.assign(ollama, usualOllamaModel());
      standing = UNSCRIPTED;
    },
    stop() {
      for (const { server } of [openAiHost, ollamaHost, sharedHost]) {
        server.close().closeAllConnections();
      }
    },
  };
}

/** A step that holds the stream until `open` is called. */
export function gate(): { passed: Promise<void>; open: () => void } {
  let open!: () => void;
  return { passed: new Promise((resolve) => (open = resolve)), open };
}

const promptOf = ({ protocol, body }: ReceivedRequest): Prompt => protocol.read(body);

export function systemOf(request: ReceivedRequest): string {
  return promptOf(request).system;
}

export function toolsOf(request: ReceivedRequest): string[] {
  return promptOf(request).tools;
}

/** What the last tool call returned, parsed if it is JSON. */
export function toolResultOf(request: ReceivedRequest) {
  const content = promptOf(request).toolResults.at(-1)!;
  return content.startsWith("{") ? JSON.parse(content) : content;
}

async function receive(
  message: IncomingMessage,
  protocols: Protocol[],
): Promise<{ request: Incoming; protocol?: Protocol }> {
  const { method = "", headers } = message;
  const url = new URL(message.url!, `http://${headers.host}`);
  const protocol = protocols.find(({ path }) => method === "POST" && path.test(url.pathname));
  const text = await readText(message);
  const body = parseJson(text);
  const inPath = protocol?.path.exec(url.pathname)?.groups?.model;
  const model = inPath ? decodeURIComponent(inPath) : (body?.model ?? "");
  return { request: { method, url, headers, text, body, model }, protocol };
}

function parseJson(text: string): { model?: string } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response.writeHead(status, { "Content-Type": "application/json", ...headers });
  response.end(JSON.stringify(body));
}

function fail(response: ServerResponse, from: Protocol | Service, fault: Fault, more = {}): void {
  const { body, headers } = from.errorOf(fault);
  sendJson(response, fault.status, body, { "Retry-After": "0", ...headers, ...more });
}

async function play(response: ServerResponse, stream: Stream, steps: Step[]): Promise<void> {
  async function send(chunks: Chunk[]): Promise<void> {
    for (const chunk of chunks) await new Promise((sent) => response.write(chunk, sent));
  }

  response.writeHead(200, { "Content-Type": stream.contentType });
  await send(stream.opening);
  for (const step of steps) {
    if (step === CUT) return void response.socket?.end();
    if (step === END) return void response.end();
    if (step === KEEP_ALIVE) await send([stream.keepAlive]);
    else if (typeof step === "string") await send(stream.text(step));
    else await ("event" in step ? send([stream.event(step.event)]) : step);
  }
  await send(stream.closing());
  response.end();
}
