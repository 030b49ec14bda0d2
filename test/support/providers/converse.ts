import { randomUUID } from "node:crypto";
import { EventStreamCodec } from "@smithy/eventstream-codec";
import { checkAwsSignature } from "./aws-signature";
import { claudeOutputLimit, MAX_CACHE_MARKS } from "./messages";
import {
  bearerOf,
  type Ending,
  firstRepeated,
  type Incoming,
  isGoodKey,
  type Protocol,
  refuse,
  type Stream,
  textOf,
  usageOf,
} from "./protocol";
import { mismatches } from "./published-schemas";

interface Block {
  text?: string;
  toolUse?: { toolUseId: string };
  toolResult?: { toolUseId: string; content: { text?: string; json?: unknown }[] };
  cachePoint?: object;
}

interface Body {
  system?: Block[];
  messages?: { role: string; content: Block[] }[];
  inferenceConfig?: { maxTokens?: number };
  toolConfig?: {
    tools: { toolSpec?: { name: string; description?: string }; cachePoint?: object }[];
  };
}

const ERROR_TYPES: Record<number, string> = {
  400: "ValidationException",
  403: "AccessDeniedException",
  404: "ResourceNotFoundException",
  429: "ThrottlingException",
  503: "ServiceUnavailableException",
};

export const converse: Protocol<Body> = {
  path: /^\/model\/(?<model>[^/]+)\/converse-stream$/,
  check(request) {
    const key = bearerOf(request);
    if (key === undefined) checkAwsSignature(request);
    else if (!isGoodKey(key)) {
      refuse("Authentication failed: Please make sure your API Key is valid.", 403);
    }
    for (const { field, detail } of mismatches("converse", request.body)) {
      refuse(`Malformed input request: ${field}: ${detail}`);
    }
    checkMessages(request.body);
    checkTools(request.body);
    checkCachePoints(request);
    checkLength(request);
  },
  read: (body) => ({
    system: textOf(body.system),
    tools: specsOf(body).map(({ name }) => name),
    toolResults: blocksOf(body)
      .flatMap(({ toolResult }) => toolResult?.content ?? [])
      .map(({ text, json }) => text ?? JSON.stringify(json)),
  }),
  stream: streamConverse,
  errorOf: ({ status, message, fields }) => ({
    body: { message, ...fields },
    headers: { "x-amzn-ErrorType": ERROR_TYPES[status] ?? "InternalServerException" },
  }),
};

const blocksOf = ({ system = [], messages = [] }: Body) => [
  ...system,
  ...messages.flatMap(({ content }) => content),
];
const specsOf = ({ toolConfig }: Body) =>
  toolConfig?.tools.flatMap(({ toolSpec }) => toolSpec ?? []) ?? [];
const countCachePoints = (body: Body) =>
  [...blocksOf(body), ...(body.toolConfig?.tools ?? [])].filter((one) => one.cachePoint).length;

function checkMessages({ system = [], messages = [] }: Body): void {
  const isBlank = ({ text }: Block) => text?.trim() === "";
  if (system.some(isBlank)) refuse("The system field can't be blank.");
  if (messages[0]?.role !== "user") refuse("A conversation must start with a user message.");

  const idsIn = (index: number, kind: "toolUse" | "toolResult") =>
    messages[index]?.content.flatMap((block) => block[kind]?.toolUseId ?? []) ?? [];
  for (const [index, { role, content }] of messages.entries()) {
    const at = `messages.${index}`;
    if (role === messages[index - 1]?.role) {
      refuse("A conversation must alternate between user and assistant roles.");
    }
    if (content.length === 0) refuse(`The content field in the Message object at ${at} is empty.`);
    if (content.some(isBlank)) {
      refuse(`The text field in the ContentBlock object at ${at} is blank.`);
    }
    if (idsIn(index, "toolResult").some((id) => !idsIn(index - 1, "toolUse").includes(id))) {
      refuse(`The toolResult blocks at ${at} exceed the toolUse blocks of the previous turn.`);
    }
    for (const id of idsIn(index, "toolUse")) {
      if (idsIn(index + 1, "toolResult").includes(id)) continue;
      refuse(`Expected toolResult blocks at messages.${index + 1} for the following Ids: ${id}`);
    }
  }
}

function checkTools(body: Body): void {
  if (!body.toolConfig && blocksOf(body).some((block) => block.toolUse ?? block.toolResult)) {
    refuse("The toolConfig field must be defined when using toolUse and toolResult blocks.");
  }
  const violated = (field: string, constraint: string) =>
    refuse(`Value at 'toolConfig.${field}' failed to satisfy constraint: ${constraint}`);
  const NOT_EMPTY = "Member must have length greater than or equal to 1";
  if (body.toolConfig?.tools.length === 0) violated("tools", NOT_EMPTY);
  for (const { name, description } of specsOf(body)) {
    if (!/^[\w-]{1,64}$/.test(name)) violated("toolSpec.name", "Member must match [a-zA-Z0-9_-]+");
    if (description === "") violated("toolSpec.description", NOT_EMPTY);
  }
  const repeated = firstRepeated(specsOf(body).map(({ name }) => name));
  if (repeated) refuse(`The tool ${repeated} is already defined at toolConfig.tools.`);
}

function checkCachePoints({ body, model }: Incoming<Body>): void {
  const points = countCachePoints(body);
  if (points === 0) return;
  if (!/claude-(?:3-7|3-5-haiku|[a-z]+-\d)|amazon\.nova/.test(model)) {
    refuse("You invoked an unsupported model or your request did not allow prompt caching.", 403);
  }
  if (model.includes("amazon.nova") && body.toolConfig?.tools.some((tool) => tool.cachePoint)) {
    refuse("Malformed input request: toolConfig.tools: extraneous key [cachePoint]");
  }
  if (points > MAX_CACHE_MARKS) {
    refuse(`A maximum of 4 blocks with cache_control may be provided. Found ${points}.`);
  }
  const lists = [body.system ?? [], ...body.messages!.map(({ content }) => content)];
  if (lists.some(([first]) => first?.cachePoint)) {
    refuse("There is nothing available to cache. Please remove the invalid cache point.");
  }
}

const OUTPUT_LIMITS: [RegExp, number][] = [
  [/amazon\.nova-(?:micro|lite|pro)/, 10_000],
  [/meta\.llama/, 8192],
];

function checkLength({ body, model }: Incoming<Body>): void {
  const limit =
    OUTPUT_LIMITS.find(([family]) => family.test(model))?.[1] ?? claudeOutputLimit(model);
  if ((body.inferenceConfig?.maxTokens ?? 0) > limit) {
    refuse(`The maximum tokens you requested exceeds the model limit of ${limit}.`);
  }
}

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

/** The event's one key names it, as in `{ throttlingException: { message } }`. */
function frame(event: object): Uint8Array {
  const [name, payload] = Object.entries(event)[0]!;
  const kind = name.endsWith("Exception") ? "exception" : "event";
  return codec.encode({
    headers: {
      ":message-type": { type: "string", value: kind },
      [`:${kind}-type`]: { type: "string", value: name },
      ":content-type": { type: "string", value: "application/json" },
    },
    body: Buffer.from(JSON.stringify(payload)),
  });
}

function streamConverse({ body }: Incoming<Body>, ending: Ending): Stream {
  const { calls, finishReason = calls.length > 0 ? "tool_use" : "end_turn" } = ending;
  const { input, output, cacheRead, cacheWrite } = usageOf(ending);
  // Nothing is cached unless the request asks for it.
  const [read, written] = countCachePoints(body) > 0 ? [cacheRead, cacheWrite] : [0, 0];
  const usage = {
    inputTokens: input - read - written,
    cacheReadInputTokens: read,
    cacheWriteInputTokens: written,
    outputTokens: output,
    totalTokens: input + output,
  };

  let contentBlockIndex = 0;
  let speaking = false;
  const add = (delta: object) => frame({ contentBlockDelta: { contentBlockIndex, delta } });
  const stop = () => frame({ contentBlockStop: { contentBlockIndex: contentBlockIndex++ } });

  return {
    contentType: "application/vnd.amazon.eventstream",
    event: frame,
    // Bedrock documents no such event, but its clients pass over one that they do not know.
    keepAlive: frame({ ping: {} }),
    opening: [frame({ messageStart: { role: "assistant" } })],
    text(text) {
      speaking = true;
      return [add({ text })];
    },
    closing: () => [
      ...(speaking ? [stop()] : []),
      ...calls.flatMap(({ name, input }) => {
        const start = { toolUse: { toolUseId: `tooluse_${randomUUID()}`, name } };
        return [
          frame({ contentBlockStart: { contentBlockIndex, start } }),
          add({ toolUse: { input: JSON.stringify(input) } }),
          stop(),
        ];
      }),
      frame({ messageStop: { stopReason: finishReason } }),
      frame({ metadata: { usage, metrics: { latencyMs: 1 } } }),
    ],
  };
}
