import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { ANTHROPIC, type Dialect, OPENAI, type ToolCall } from "./model-dialects";

/**
 * Text is streamed, a promise is waited for, and `{ event }` is sent as it is. `CUT` drops the
 * connection, and `END` closes it cleanly, each without finishing the answer.
 */
export type Step = string | Promise<unknown> | { event: object } | typeof CUT | typeof END;
export const CUT = Symbol("cut");
export const END = Symbol("end");

interface Answer {
  steps?: Step[];
  calls?: ToolCall[];
  finishReason?: string;
}

interface Failure {
  status: number;
  error?: object;
  headers?: Record<string, string>;
}

export type Reply = Answer | Failure;

export interface ReceivedRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: {
    model: string;
    system?: unknown;
    messages: { role: string; content: string }[];
    tools?: { function: { name: string } }[];
  };
  /** Resolves when the connection ends, whichever side ends it. */
  closed: Promise<unknown>;
}

type Script = Reply | string | ((request: ReceivedRequest) => Reply);

export interface ScriptedModel {
  url: string;
  requests: ReceivedRequest[];
  /** Queues a reply. A request with none queued gets an error. */
  reply(reply: Script): void;
  /** Answers every request that has no reply queued. */
  always(reply: Script): void;
  /** Queues a reply that calls one tool. */
  call(name: string, input: object): void;
  reset(): void;
  stop(): void;
}

const UNSCRIPTED = { status: 400, error: { message: "Nothing is scripted." } };

/** A model server on loopback that speaks Chat Completions and Anthropic's Messages. */
export async function startScriptedModel(): Promise<ScriptedModel> {
  const requests: ReceivedRequest[] = [];
  const script: Script[] = [];
  let standing: Script = UNSCRIPTED;

  const server = createServer(async (request, response) => {
    const path = request.url!;
    const known = request.method === "POST" && /\/(?:chat\/completions|messages)$/.test(path);
    if (!known) return fail(response, { status: 404, error: { message: "Not found." } });
    const body = (await json(request)) as ReceivedRequest["body"];
    const received = { path, headers: request.headers, body, closed: once(response, "close") };
    requests.push(received);

    const next = script.shift() ?? standing;
    const reply = typeof next === "function" ? next(received) : next;
    if (typeof reply !== "string" && "status" in reply) return fail(response, reply);
    const dialect = path.endsWith("/messages") ? ANTHROPIC : OPENAI;
    await stream(response, dialect, typeof reply === "string" ? { steps: [reply] } : reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    reply: (reply) => void script.push(reply),
    always: (reply) => void (standing = reply),
    call: (name, input) => void script.push({ calls: [{ name, input }] }),
    reset() {
      [requests, script].forEach((list) => list.splice(0));
      standing = UNSCRIPTED;
    },
    stop: () => server.close().closeAllConnections(),
  };
}

/** A step that holds the stream until `open` is called. */
export function gate(): { passed: Promise<void>; open: () => void } {
  let open!: () => void;
  return { passed: new Promise((resolve) => (open = resolve)), open };
}

export function systemOf({ body }: ReceivedRequest): string {
  return body.messages.find(({ role }) => role === "system")?.content ?? "";
}

export function toolsOf({ body }: ReceivedRequest): string[] {
  return body.tools?.map((tool) => tool.function.name) ?? [];
}

/** What the last tool call returned, parsed if it is JSON. */
export function toolResultOf({ body }: ReceivedRequest) {
  const { content } = body.messages.findLast(({ role }) => role === "tool")!;
  return content.startsWith("{") ? JSON.parse(content) : content;
}

function fail(response: ServerResponse, { status, error, headers }: Failure): void {
  response.writeHead(status, {
    "Content-Type": "application/json",
    "Retry-After": "0",
    ...headers,
  });
  response.end(JSON.stringify({ error: { message: "Scripted failure.", ...error } }));
}

async function stream(
  response: ServerResponse,
  dialect: Dialect,
  { steps = [], calls = [], finishReason }: Answer,
): Promise<void> {
  const send = (event: object | string) =>
    new Promise((sent) => {
      const data = typeof event === "string" ? event : JSON.stringify(event);
      response.write(`data: ${data}\n\n`, sent);
    });

  response.writeHead(200, { "Content-Type": "text/event-stream" });
  for (const event of dialect.opening) await send(event);
  for (const step of steps) {
    if (step === CUT) return void response.socket?.end();
    if (step === END) return void response.end();
    if (typeof step === "string") await send(dialect.text(step));
    else await ("event" in step ? send(step.event) : step);
  }
  for (const event of dialect.closing(calls, finishReason)) await send(event);
  response.end();
}
