import { randomUUID } from "node:crypto";
import { type ChatBody, compatible } from "./chat-completions";
import {
  type Ending,
  type Incoming,
  type Protocol,
  refuse,
  type Service,
  type Stream,
  textOf,
} from "./protocol";
import { mismatches } from "./published-schemas";

/** The one model on the server, which answers to any name. */
export interface OllamaModel {
  installed: boolean;
  /** The most that the model was trained for. */
  contextLength: number;
  /** `PARAMETER num_ctx` in its Modelfile. */
  numCtx: number | undefined;
  capabilities: string[];
  /** What `/api/ps` lists. Each chat loads the model. */
  loaded: { name: string; context_length: number } | undefined;
}

export function usualOllamaModel(): OllamaModel {
  return {
    installed: true,
    contextLength: 131_072,
    numCtx: undefined,
    capabilities: ["completion", "tools"],
    loaded: undefined,
  };
}

interface Body extends Pick<ChatBody, "messages" | "tools"> {
  options?: { num_ctx?: number };
  think?: boolean | string;
  truncate?: boolean;
  shift?: boolean;
}

/** What Ollama serves on a machine with less than 24 GiB of video memory. */
const DEFAULT_CONTEXT = 4096;

const errorOf: Protocol["errorOf"] = ({ message }) => ({ body: { error: message } });

export function ollamaServer(model: OllamaModel): { protocols: Protocol[]; services: Service[] } {
  const native: Protocol<Body> = {
    path: /^\/api\/chat$/,
    check(request) {
      // Go passes over a field that it does not know.
      for (const { kind, field } of mismatches("ollama", request.body)) {
        if (kind === "invalid") refuse(`json: cannot unmarshal into Go struct field ${field}`);
      }
      checkModel(model, request);
      fit(request.body, load(model, request));
    },
    read: compatible.read,
    stream: (request, ending) => streamChat(request, ending, load(model, request)),
    errorOf,
  };

  /** Its OpenAI-style API has no way to set the context, or to turn truncation off. */
  const withoutOptions = (request: Incoming<ChatBody>): Incoming<Body> => ({
    ...request,
    body: { messages: request.body.messages, tools: request.body.tools },
  });
  const openAiStyle: Protocol<ChatBody> = {
    ...compatible,
    check: (request) => checkModel(model, withoutOptions(request)),
    stream(request, ending) {
      const plain = withoutOptions(request);
      const { input, droppedTokens } = fit(plain.body, load(model, plain));
      const usage = { input, ...ending.usage };
      return { ...compatible.stream(request, { ...ending, usage }), droppedTokens };
    },
  };

  return { protocols: [native, openAiStyle], services: servicesFor(model) };
}

function servicesFor(model: OllamaModel): Service[] {
  const service = (route: string, answer: Service["answer"]): Service => ({
    matches: ({ method, url }) => `${method} ${url.pathname}` === route,
    answer,
    errorOf,
  });
  return [
    service("GET /api/version", () => ({ version: "0.0.0" })),
    service("GET /api/ps", () => ({
      models: model.loaded ? [{ ...model.loaded, model: model.loaded.name }] : [],
    })),
    service("POST /api/show", (request) => {
      checkInstalled(model, request);
      return {
        parameters: model.numCtx && `${"num_ctx".padEnd(30)} ${model.numCtx}`,
        details: { format: "gguf", family: "llama" },
        model_info: {
          "general.architecture": "llama",
          "llama.context_length": model.contextLength,
        },
        capabilities: model.capabilities,
      };
    }),
  ];
}

function checkInstalled({ installed }: OllamaModel, { model: name }: Incoming): void {
  if (!name) refuse("model is required");
  if (!installed) refuse(`model '${name}' not found`, 404);
}

function checkModel(model: OllamaModel, request: Incoming<Body>): void {
  const { body, model: name } = request;
  checkInstalled(model, request);
  if (body.tools?.length && !model.capabilities.includes("tools")) {
    refuse(`registry.ollama.ai/library/${name} does not support tools`);
  }
  if (body.think && !model.capabilities.includes("thinking")) {
    refuse(`"${name}" does not support thinking`);
  }
}

/** Returns the context that the model is loaded with. */
function load(model: OllamaModel, { body, model: name }: Incoming<Body>): number {
  const wanted = body.options?.num_ctx ?? model.numCtx ?? DEFAULT_CONTEXT;
  model.loaded = { name, context_length: Math.min(wanted, model.contextLength) };
  return model.loaded.context_length;
}

/** This model's tokens are four bytes each. */
const countTokens = (text: string) => Math.ceil(Buffer.byteLength(text) / 4);

/** Drops the oldest messages but the system's, and then cuts what is left to half the context. */
function fit(body: Body, context: number): { input: number; droppedTokens: number } {
  const { messages = [], tools, truncate = true, shift = true } = body;
  const sizes = messages.map(({ content, tool_calls }) =>
    countTokens(textOf(content) + (JSON.stringify(tool_calls) ?? "")),
  );
  const whole = sizes.reduce((sum, size) => sum + size, countTokens(JSON.stringify(tools) ?? ""));
  if (whole < context) return { input: whole, droppedTokens: 0 };
  if (!truncate) {
    // Ollama passes on the whole error of the llama.cpp server that it runs.
    const message = `request (${whole} tokens) exceeds the available context size (${context} tokens), try increasing it`;
    const counts = { n_prompt_tokens: whole, n_ctx: context };
    const error = { code: 400, message, type: "exceed_context_size_error", ...counts };
    refuse(JSON.stringify({ error }));
  }

  let input = whole;
  for (const [index, { role }] of messages.slice(0, -1).entries()) {
    if (input > context && role !== "system") input -= sizes[index]!;
  }
  if (input >= context) {
    if (!shift) {
      refuse("the prompt is longer than the context length currently available to the model");
    }
    input = Math.ceil(context / 2);
  }
  return { input, droppedTokens: whole - input };
}

function streamChat({ body, model }: Incoming<Body>, ending: Ending, context: number): Stream {
  const { input, droppedTokens } = fit(body, context);
  const line = (event: object) => `${JSON.stringify(event)}\n`;
  const chunk = (message: object, rest: object = { done: false }) =>
    line({
      model,
      created_at: new Date().toISOString(),
      message: { role: "assistant", content: "", ...message },
      ...rest,
    });
  const tool_calls = ending.calls.map(({ name, input }, index) => ({
    id: `call_${randomUUID().slice(0, 8)}`,
    function: { index, name, arguments: input },
  }));
  let said = "";

  return {
    contentType: "application/x-ndjson",
    droppedTokens,
    event: line,
    keepAlive: chunk({}),
    opening: [],
    text(content) {
      said += content;
      return [chunk({ content })];
    },
    closing() {
      const output = countTokens(said + (tool_calls.length > 0 ? JSON.stringify(tool_calls) : ""));
      const ranOut = body.shift === false && input + output > context;
      const last = {
        done: true,
        // Ollama says "stop" after a call, too.
        done_reason: ending.finishReason ?? (ranOut ? "length" : "stop"),
        prompt_eval_count: ending.usage?.input ?? input,
        eval_count: ending.usage?.output ?? output,
      };
      return [...(tool_calls.length > 0 ? [chunk({ tool_calls })] : []), chunk({}, last)];
    },
  };
}
