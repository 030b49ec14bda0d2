import type { IncomingHttpHeaders } from "node:http";

/** One provider's way of asking for an answer and streaming it. */
export interface Protocol<Body = unknown> {
  /** Its group named `model` is the model, where the body does not name it. */
  path: RegExp;
  /** Throws the `Rejection` that the real service would answer with. */
  check(request: Incoming<Body>): void;
  read(body: Body): Prompt;
  stream(request: Incoming<Body>, ending: Ending): Stream;
  errorOf(fault: Fault): { body: unknown; headers?: Record<string, string> };
}

/** Something that a provider serves besides answers. It takes nothing from the script. */
export interface Service {
  matches(request: Incoming): boolean;
  answer(request: Incoming): object;
  errorOf: Protocol["errorOf"];
}

export interface Incoming<Body = unknown> {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  text: string;
  /** Undefined if the text is not JSON. */
  body: Body;
  model: string;
}

/** What a request says, whatever its protocol. */
export interface Prompt {
  system: string;
  tools: string[];
  toolResults: string[];
}

export interface ToolCall {
  name: string;
  input: object;
}

export interface Usage {
  /** The whole prompt, with any part that was read from the cache or written to it. */
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export interface Ending {
  calls: ToolCall[];
  /** In the provider's own words. */
  finishReason?: string;
  usage?: Partial<Usage>;
}

export type Chunk = string | Uint8Array;

export interface Stream {
  contentType: string;
  opening: Chunk[];
  text(text: string): Chunk[];
  event(event: object): Chunk;
  /** Bytes that show the connection to be alive, and say nothing. */
  keepAlive: Chunk;
  closing(): Chunk[];
  /** How much of the prompt the server dropped without saying so. */
  droppedTokens?: number;
}

export interface Fault {
  status: number;
  message: string;
  /** More fields for the provider's error object, such as `code`. */
  fields?: object;
}

export class Rejection extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export function refuse(message: string, status = 400, fields?: object): never {
  throw new Rejection({ status, message, fields });
}

export function usageOf({ usage }: Ending): Usage {
  return { input: 11, output: 7, cacheRead: 0, cacheWrite: 0, ...usage };
}

/** Every provider takes any key that starts like this one. */
export const API_KEY = "fictional-key";

export function isGoodKey(key: string | string[] | undefined): boolean {
  return typeof key === "string" && key.startsWith("fictional-");
}

export function bearerOf({ headers }: Incoming): string | undefined {
  return /^Bearer (.+)$/.exec(headers.authorization ?? "")?.[1];
}

/** The text of content that is a string or a list of blocks. */
export function textOf(content: string | { text?: string }[] | null | undefined): string {
  if (typeof content === "string") return content;
  return (content ?? []).flatMap(({ text }) => text ?? []).join("\n\n");
}

export function firstRepeated(names: string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) !== index);
}

export const dataEvent = (event: object): string => `data: ${JSON.stringify(event)}\n\n`;

export const namedEvent = (event: object): string =>
  `${"type" in event ? `event: ${event.type}\n` : ""}${dataEvent(event)}`;

export const SERVER_SENT_EVENTS = {
  contentType: "text/event-stream",
  event: dataEvent,
  keepAlive: ": keep-alive\n\n",
};
