import { randomUUID } from "node:crypto";
import { checkSignature, needsSignatures, signatureFor } from "./gemini";
import { googleError } from "./google-cloud";
import {
  checkAzureKey,
  checkOpenAiKey,
  checkShape,
  checkTool,
  type FunctionTool,
  isCurrentModel,
  openAiError,
} from "./openai-rules";
import {
  bearerOf,
  dataEvent,
  type Ending,
  type Incoming,
  isGoodKey,
  type Protocol,
  refuse,
  SERVER_SENT_EVENTS,
  type Stream,
  textOf,
  usageOf,
} from "./protocol";

export interface ChatBody {
  messages: {
    role: string;
    content?: string | { text?: string }[] | null;
    tool_calls?: {
      id: string;
      function: { name: string };
      extra_content?: { google?: { thought_signature?: string } };
    }[];
    tool_call_id?: string;
  }[];
  tools?: { function: FunctionTool }[];
  tool_choice?: unknown;
  reasoning_effort?: string;
  max_tokens?: number;
  store?: boolean;
  stream_options?: { include_usage?: boolean };
}

/** Any server that copies OpenAI's older API. It asks for no key. */
export const compatible: Protocol<ChatBody> = {
  path: /^\/v1\/chat\/completions$/,
  check: ({ body }) => checkChat(body),
  read: ({ messages, tools = [] }) => ({
    system: textOf(messages.find(({ role }) => /^(?:system|developer)$/.test(role))?.content),
    tools: tools.map((tool) => tool.function.name),
    toolResults: messages.filter(({ role }) => role === "tool").map((one) => textOf(one.content)),
  }),
  stream: streamChat,
  errorOf: openAiError,
};

export const openAiChat: Protocol<ChatBody> = {
  ...compatible,
  check(request) {
    checkOpenAiKey(request);
    checkChat(request.body);
    checkForModel(request);
  },
};

export const azureChat: Protocol<ChatBody> = {
  ...compatible,
  path: /^\/openai\/(?:v1|deployments\/(?<model>[^/]+))\/chat\/completions$/,
  check(request) {
    checkAzureKey(request);
    checkChat(request.body);
    checkForModel(request);
  },
};

export const geminiChat: Protocol<ChatBody> = {
  ...compatible,
  path: /^\/v1beta\/openai\/chat\/completions$/,
  check(request) {
    const { body, model } = request;
    if (!isGoodKey(bearerOf(request))) refuse("Please pass a valid API key");
    checkChat(body);
    if ("store" in body) {
      refuse(`Invalid JSON payload received. Unknown name "store": Cannot find field.`);
    }
    const thisTurn = body.messages.slice(body.messages.findLastIndex((one) => one.role === "user"));
    for (const { tool_calls: [call] = [] } of needsSignatures(model) ? thisTurn : []) {
      if (call) checkSignature(call.function.name, call.extra_content?.google?.thought_signature);
    }
  },
  stream: (request, ending) => streamChat(request, ending, needsSignatures(request.model)),
  errorOf: (fault) => ({ body: [googleError(fault).body] }),
};

function checkChat(body: ChatBody): void {
  checkShape("chatCompletions", body);
  if (body.messages.length === 0) refuse("Invalid 'messages': empty array.");
  if (body.tools?.length === 0) refuse("Invalid 'tools': empty array.");
  if (body.tool_choice && !body.tools) {
    refuse("'tool_choice' is only allowed when 'tools' are specified.");
  }
  body.tools?.forEach((tool) => checkTool(tool.function));

  let unanswered: string[] = [];
  const checkAllAnswered = () => {
    if (unanswered.length === 0) return;
    refuse(`These tool_call_ids did not have response messages: ${unanswered.join(", ")}`);
  };
  for (const { role, content, tool_calls, tool_call_id } of body.messages) {
    if (role === "tool") {
      if (!unanswered.includes(tool_call_id!)) {
        refuse("A message with role 'tool' must be a response to a message with 'tool_calls'.");
      }
      unanswered = unanswered.filter((id) => id !== tool_call_id);
      continue;
    }
    checkAllAnswered();
    if (!tool_calls && (content ?? null) === null) {
      refuse("Invalid value for 'content': expected a string, got null.");
    }
    unanswered = tool_calls?.map(({ id }) => id) ?? [];
  }
  checkAllAnswered();
}

function checkForModel({ body, model }: Incoming<ChatBody>): void {
  if (!isCurrentModel(model)) return;
  if (body.tools && body.reasoning_effort !== "none") {
    refuse(
      `Function tools with reasoning_effort are not supported for ${model} in /v1/chat/completions. ` +
        "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
      400,
      { param: "reasoning_effort" },
    );
  }
  if (body.max_tokens !== undefined) {
    refuse("Unsupported parameter: 'max_tokens' is not supported with this model.", 400, {
      param: "max_tokens",
      code: "unsupported_parameter",
    });
  }
}

function streamChat({ body }: Incoming<ChatBody>, ending: Ending, signs = false): Stream {
  const { calls, finishReason = calls.length > 0 ? "tool_calls" : "stop" } = ending;
  const { input, output, cacheRead } = usageOf(ending);
  const chunk = (delta: object, finish_reason?: string) =>
    dataEvent({ choices: [{ index: 0, delta, finish_reason }] });
  const toolCalls = calls.map(({ name, input }, index) => ({
    index,
    id: `call_${randomUUID()}`,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
    ...(signs &&
      index === 0 && { extra_content: { google: { thought_signature: signatureFor(name) } } }),
  }));
  const usage = {
    prompt_tokens: input,
    prompt_tokens_details: { cached_tokens: cacheRead },
    completion_tokens: output,
    total_tokens: input + output,
  };
  return {
    ...SERVER_SENT_EVENTS,
    opening: [chunk({ role: "assistant" })],
    text: (content) => [chunk({ content })],
    closing: () => [
      ...toolCalls.map((call) => chunk({ tool_calls: [call] })),
      chunk({}, finishReason),
      ...(body.stream_options?.include_usage ? [dataEvent({ choices: [], usage })] : []),
      "data: [DONE]\n\n",
    ],
  };
}
