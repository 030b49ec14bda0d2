import { randomUUID } from "node:crypto";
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
  type Ending,
  type Incoming,
  namedEvent,
  type Protocol,
  refuse,
  SERVER_SENT_EVENTS,
  type Stream,
  textOf,
  usageOf,
} from "./protocol";

interface Item {
  type?: string;
  id?: string;
  role?: string;
  content?: string | { type: string; text?: string }[];
  call_id?: string;
  output?: string | { text?: string }[];
  encrypted_content?: string | null;
}

interface Body {
  input?: string | Item[];
  instructions?: string | null;
  tools?: FunctionTool[];
  store?: boolean | null;
  include?: string[] | null;
  previous_response_id?: string | null;
  max_output_tokens?: number | null;
  temperature?: number | null;
}

export const openAiResponses: Protocol<Body> = {
  path: /^\/v1\/responses$/,
  check(request) {
    checkOpenAiKey(request);
    checkRequest(request);
  },
  read(body) {
    const items = itemsOf(body);
    const system = items.filter(({ role }) => role === "system" || role === "developer");
    return {
      system: body.instructions ?? system.map(({ content }) => textOf(content)).join("\n\n"),
      tools: body.tools?.map(({ name }) => name) ?? [],
      toolResults: ofType(items, "function_call_output").map(({ output }) => textOf(output)),
    };
  },
  stream: streamResponse,
  errorOf: openAiError,
};

export const azureResponses: Protocol<Body> = {
  ...openAiResponses,
  path: /^\/openai\/v1\/responses$/,
  check(request) {
    checkAzureKey(request);
    checkRequest(request);
  },
};

const itemsOf = ({ input = [] }: Body): Item[] =>
  typeof input === "string" ? [{ role: "user", content: input }] : input;

const ofType = (items: Item[], type: string) => items.filter((item) => item.type === type);

const encrypted = (id: string | undefined) => btoa(`the reasoning of ${id}`);

function checkRequest({ body, model }: Incoming<Body>): void {
  checkShape("responses", body);
  const items = itemsOf(body);
  if (!model) refuse("Missing required parameter: 'model'.");
  if (items.length === 0) refuse(`One of "input" or "previous_response_id" must be provided.`);
  if ((body.max_output_tokens ?? 16) < 16) {
    refuse("Invalid 'max_output_tokens': integer below minimum value. Expected a value >= 16.");
  }
  if (isCurrentModel(model) && (body.temperature ?? 1) !== 1) {
    refuse("Unsupported parameter: 'temperature' is not supported with this model.");
  }
  if (/^gpt-[34]/.test(model) && body.include?.includes("reasoning.encrypted_content")) {
    refuse("Encrypted content is not supported with this model.", 400, { param: "include" });
  }
  body.tools?.forEach(checkTool);
  items.forEach((item) => checkItem(item, body));

  const idsOf = (type: string) => ofType(items, type).map(({ call_id }) => call_id);
  const [calls, outputs] = [idsOf("function_call"), idsOf("function_call_output")];
  for (const id of calls.filter((call) => !outputs.includes(call))) {
    refuse(`No tool output found for function call ${id}.`);
  }
  // A stored call is sent back as a reference, which does not give its call_id.
  if (ofType(items, "item_reference").length > 0) return;
  for (const id of outputs.filter((output) => !calls.includes(output))) {
    refuse(`No tool call found for function call output with call_id ${id}.`);
  }
}

function checkItem({ type, id, role, content, encrypted_content }: Item, { store }: Body): void {
  const needsStore = type === "item_reference" || (type === "reasoning" && !encrypted_content);
  if (needsStore && store === false) {
    refuse(
      `Item with id '${id}' not found. Items are not persisted when \`store\` is set to false.`,
      404,
      { param: "input" },
    );
  }
  if (encrypted_content && encrypted_content !== encrypted(id)) {
    refuse(`The encrypted content for item ${id} could not be verified.`, 400, {
      code: "invalid_encrypted_content",
    });
  }
  const parts = role === "assistant" && Array.isArray(content) ? content : [];
  if (parts.some((part) => part.type === "input_text")) {
    refuse("Invalid value: 'input_text'. Supported values are: 'output_text' and 'refusal'.");
  }
}

function streamResponse({ model }: Incoming, ending: Ending): Stream {
  let sequence_number = 0;
  let output_index = -1;
  const event = (type: string, fields: object) =>
    namedEvent({ type: `response.${type}`, sequence_number: sequence_number++, ...fields });
  const added = (item: object) =>
    event("output_item.added", { output_index: ++output_index, item });
  const done = (item: object) => event("output_item.done", { output_index, item });

  const response = { id: `resp_${randomUUID()}`, created_at: 1_800_000_000, model };
  const message = { type: "message", id: `msg_${randomUUID()}`, role: "assistant" };
  let said: string | undefined;

  function reasoning(): string[] {
    const id = `rs_${randomUUID()}`;
    const item = { type: "reasoning", id, summary: [] };
    return [added(item), done({ ...item, encrypted_content: encrypted(id) })];
  }

  function calls(): string[] {
    return ending.calls.flatMap(({ name, input }) => {
      const [id, call_id] = [`fc_${randomUUID()}`, `call_${randomUUID()}`];
      const item = { type: "function_call", id, call_id, name };
      const delta = JSON.stringify(input);
      return [
        added({ ...item, arguments: "" }),
        event("function_call_arguments.delta", { item_id: id, output_index, delta }),
        done({ ...item, arguments: delta, status: "completed" }),
      ];
    });
  }

  /** A whole response has no reason. Only an incomplete one says why it ended. */
  function last(): string {
    const { input, output, cacheRead } = usageOf(ending);
    const reason = ending.finishReason;
    const status = reason ? "incomplete" : "completed";
    const usage = {
      input_tokens: input,
      input_tokens_details: { cached_tokens: cacheRead },
      output_tokens: output,
      total_tokens: input + output,
    };
    const incomplete_details = reason ? { reason } : null;
    return event(status, { response: { ...response, status, incomplete_details, usage } });
  }

  return {
    ...SERVER_SENT_EVENTS,
    event: namedEvent,
    opening: [event("created", { response }), ...(isCurrentModel(model) ? reasoning() : [])],
    text(delta) {
      const start = said === undefined ? [added({ ...message, content: [] })] : [];
      said = (said ?? "") + delta;
      return [...start, event("output_text.delta", { item_id: message.id, output_index, delta })];
    },
    closing() {
      const content = [{ type: "output_text", text: said, annotations: [] }];
      return [...(said === undefined ? [] : [done({ ...message, content })]), ...calls(), last()];
    },
  };
}
