import { randomUUID } from "node:crypto";
import { checkAccessToken, googleError, VERTEX_PLACE } from "./google-cloud";
import {
  type Ending,
  firstRepeated,
  type Incoming,
  isGoodKey,
  namedEvent,
  type Protocol,
  refuse,
  SERVER_SENT_EVENTS,
  type Stream,
  textOf,
  usageOf,
} from "./protocol";
import { mismatches } from "./published-schemas";

interface Block {
  type: string;
  text?: string;
  id?: string;
  tool_use_id?: string;
  content?: string | Block[];
  signature?: string;
  cache_control?: object | null;
}

interface Tool {
  name: string;
  input_schema?: { properties?: object | null };
  cache_control?: object | null;
}

interface Body {
  max_tokens: number;
  system?: string | Block[];
  messages: { role: string; content: string | Block[] }[];
  tools?: Tool[];
  thinking?: { budget_tokens?: number };
  cache_control?: object | null;
}

const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

export const anthropicMessages: Protocol<Body> = {
  path: /^\/v1\/messages$/,
  check(request) {
    const { headers } = request;
    if (!isGoodKey(headers["x-api-key"])) refuse("invalid x-api-key", 401);
    if (!headers["anthropic-version"]) refuse("anthropic-version: header is required");
    checkRequest("messages", request);
  },
  read: ({ system, messages, tools = [] }) => ({
    system: textOf(system),
    tools: tools.map(({ name }) => name),
    toolResults: messages
      .flatMap(({ content }) => ofType(content, "tool_result"))
      .map(({ content }) => textOf(content)),
  }),
  stream: streamMessage,
  errorOf({ status, message, fields }) {
    const type = ERROR_TYPES[status] ?? "api_error";
    return { body: { type: "error", error: { type, message, ...fields } } };
  },
};

export const vertexMessages: Protocol<Body> = {
  ...anthropicMessages,
  path: new RegExp(`^${VERTEX_PLACE}/publishers/anthropic/models/(?<model>.+):streamRawPredict$`),
  check(request) {
    checkAccessToken(request);
    checkRequest("vertexMessages", request);
  },
  // Google answers for credentials and quotas, and passes on what Anthropic says of the rest.
  errorOf: (fault) =>
    [401, 403, 429].includes(fault.status) ? googleError(fault) : anthropicMessages.errorOf(fault),
};

const OUTPUT_LIMITS: [RegExp, number][] = [
  [/claude-3-(?:haiku|sonnet|opus)/, 4096],
  [/claude-3-5/, 8192],
  [/claude-(?:\w+-4-5|3-7|sonnet-4(?!-\d\b))/, 64_000],
  [/claude-opus-4(?!-[5-9]\b)/, 32_000],
];

export function claudeOutputLimit(model: string): number {
  return OUTPUT_LIMITS.find(([family]) => family.test(model))?.[1] ?? 128_000;
}

export const MAX_CACHE_MARKS = 4;

/** These think unasked, and cannot be given the start of an answer. */
const isCurrentModel = (model: string) => /claude-[a-z]+-(?:4-[7-9]|[5-9])\b/.test(model);

const SIGNATURE = btoa("a fictional thought");

const blocksOf = (content: string | Block[] = []): Block[] =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;

const ofType = (content: string | Block[] | undefined, type: string) =>
  blocksOf(content).filter((block) => block.type === type);

function countCacheMarks(body: Body): number {
  const blocks = [body.system, ...body.messages.map(({ content }) => content)].flatMap(blocksOf);
  const nested = blocks.flatMap(({ content }) => blocksOf(content));
  return [body, ...(body.tools ?? []), ...blocks, ...nested].filter((one) => one.cache_control)
    .length;
}

function checkRequest(schema: "messages" | "vertexMessages", request: Incoming<Body>): void {
  const { body } = request;
  for (const { field, detail } of mismatches(schema, body)) refuse(`${field}: ${detail}`);
  if (body.messages.length === 0) refuse("messages: at least one message is required");
  checkForModel(request);
  checkTools(body.tools ?? []);
  if (Array.isArray(body.system)) body.system.forEach((block) => checkBlock(block, "system"));
  body.messages.forEach((_, index) => checkMessage(body.messages, index));

  const marks = countCacheMarks(body);
  if (marks > MAX_CACHE_MARKS) {
    refuse(`A maximum of 4 blocks with cache_control may be provided. Found ${marks}.`);
  }
}

function checkForModel({ body, model }: Incoming<Body>): void {
  const limit = claudeOutputLimit(model);
  if (body.max_tokens < 1) refuse("max_tokens: must be greater than or equal to 1");
  if (body.max_tokens > limit) {
    refuse(
      `max_tokens: ${body.max_tokens} > ${limit}, which is the maximum allowed number of output tokens for ${model}`,
    );
  }
  if (body.max_tokens <= (body.thinking?.budget_tokens ?? 0)) {
    refuse("`max_tokens` must be greater than `thinking.budget_tokens`.");
  }
  if (isCurrentModel(model) && body.messages.at(-1)!.role === "assistant") {
    refuse("This model does not support assistant message prefill.");
  }
}

function checkTools(tools: Tool[]): void {
  if (firstRepeated(tools.map(({ name }) => name))) refuse("tools: Tool names must be unique.");
  for (const [index, { name, input_schema = {} }] of tools.entries()) {
    const at = `tools.${index}.custom`;
    if (!/^[\w-]{1,128}$/.test(name)) {
      refuse(`${at}.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`);
    }
    if (["oneOf", "allOf", "anyOf"].some((keyword) => keyword in input_schema)) {
      refuse(`${at}.input_schema: does not support oneOf, allOf, or anyOf at the top level`);
    }
    if (Object.keys(input_schema.properties ?? {}).some((key) => !/^[\w.-]{1,64}$/.test(key))) {
      refuse(`${at}.input_schema: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'`);
    }
  }
}

function checkMessage(messages: Body["messages"], index: number): void {
  const { content } = messages[index]!;
  const at = `messages.${index}`;
  if (content.length === 0) refuse(`${at}: all messages must have non-empty content`);
  blocksOf(content).forEach((block) => checkBlock(block, at));

  const callsIn = (place: number) =>
    ofType(messages[place]?.content, "tool_use").map(({ id }) => id);
  const resultsIn = (place: number) =>
    ofType(messages[place]?.content, "tool_result").map(({ tool_use_id }) => tool_use_id);
  for (const id of resultsIn(index).filter((one) => !callsIn(index - 1).includes(one))) {
    refuse(`${at}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}.`);
  }
  for (const id of callsIn(index).filter((one) => !resultsIn(index + 1).includes(one))) {
    refuse(`${at}: \`tool_use\` ids were found without \`tool_result\` blocks after: ${id}.`);
  }
}

function checkBlock({ type, text, id, signature }: Block, at: string): void {
  if (type === "text" && !text!.trim()) {
    refuse(`${at}: text content blocks must contain non-whitespace text`);
  }
  if (type === "tool_use" && !/^[\w-]+$/.test(id!)) {
    refuse(`${at}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'`);
  }
  if (type === "thinking" && signature !== SIGNATURE) {
    refuse(`${at}: Invalid \`signature\` in \`thinking\` block`);
  }
}

function streamMessage({ body, model }: Incoming<Body>, ending: Ending): Stream {
  const { calls, finishReason = calls.length > 0 ? "tool_use" : "end_turn" } = ending;
  const { input, output, cacheRead, cacheWrite } = usageOf(ending);
  // Nothing is cached unless the request asks for it.
  const [read, written] = countCacheMarks(body) > 0 ? [cacheRead, cacheWrite] : [0, 0];
  const usage = {
    input_tokens: input - read - written,
    cache_read_input_tokens: read,
    cache_creation_input_tokens: written,
  };

  let index = -1;
  let speaking = false;
  const start = (content_block: object) =>
    namedEvent({ type: "content_block_start", index: ++index, content_block });
  const add = (delta: object) => namedEvent({ type: "content_block_delta", index, delta });
  const stop = () => namedEvent({ type: "content_block_stop", index });
  const thinking = () => [
    start({ type: "thinking", thinking: "" }),
    add({ type: "signature_delta", signature: SIGNATURE }),
    stop(),
  ];
  const message = { id: `msg_${randomUUID()}`, type: "message", role: "assistant", model, usage };
  const ping = namedEvent({ type: "ping" });

  return {
    ...SERVER_SENT_EVENTS,
    event: namedEvent,
    keepAlive: ping,
    opening: [
      namedEvent({ type: "message_start", message }),
      ping,
      ...(isCurrentModel(model) ? thinking() : []),
    ],
    text(text) {
      const opened = speaking ? [] : [start({ type: "text", text: "" })];
      speaking = true;
      return [...opened, add({ type: "text_delta", text })];
    },
    closing: () => [
      ...(speaking ? [stop()] : []),
      ...calls.flatMap(({ name, input }) => [
        start({ type: "tool_use", id: `toolu_${randomUUID()}`, name, input: {} }),
        add({ type: "input_json_delta", partial_json: JSON.stringify(input) }),
        stop(),
      ]),
      namedEvent({
        type: "message_delta",
        delta: { stop_reason: finishReason },
        usage: { output_tokens: output },
      }),
      namedEvent({ type: "message_stop" }),
    ],
  };
}
