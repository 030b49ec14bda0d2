import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { type ReceivedRequest, startScriptedModel } from "../../scripted-model";
import { ask, askForToken, clientsOf } from "./clients";

// Each case takes a tool follow-up that the AI SDK sent and the server accepted, and spoils it.

const model = await startScriptedModel();
const clients = clientsOf(model);
afterAll(model.stop);
beforeEach(model.reset);

/** New values by their dotted paths in `{ path, headers, body }`. Undefined removes a value. */
type Changes = Record<string, unknown>;
type Case = [message: RegExp, changes: Changes, status?: number];

const user = { role: "user", content: "More" };
const wrongBearer = { "headers.authorization": "Bearer wrong" };
const toPath = (from: string | RegExp, to: string) => ({
  path: (path: string) => path.replace(from, to),
});
const append =
  (...added: object[]) =>
  (list: object[]) => [...list, ...added];
const without = (index: number) => (list: object[]) => list.toSpliced(index, 1);
const twice = (list: object[]) => [...list, ...list];

const CHAT_TOOL = "body.tools.0.function";
const CHAT: Case[] = [
  [/Unknown parameter: 'messages.1.colour'/, { "body.messages.1.colour": "red" }],
  [/Invalid value for 'temperature'/, { "body.temperature": "warm" }],
  [/'messages': empty/, { "body.messages": [] }],
  [/'tools': empty/, { "body.tools": [] }],
  [/'tool_choice' is only allowed/, { "body.tools": undefined }],
  [/Invalid tool name/, { [`${CHAT_TOOL}.name`]: "read.clause" }],
  [/must be a JSON Schema of/, { [`${CHAT_TOOL}.parameters.type`]: "string" }],
  [/missing items/, { [`${CHAT_TOOL}.parameters.properties.pages.items`]: undefined }],
  [/must be a response to/, { "body.messages": without(2) }],
  [/did not have response/, { "body.messages": without(3) }],
  [/did not have response/, { "body.messages.3": user }],
  [/got null/, { "body.messages": append({ role: "assistant", content: null }) }],
];

const CURRENT_CHAT: Case[] = [
  [/Function tools with reasoning_effort are not supported/, { "body.model": "gpt-5.6" }],
  [
    /'max_tokens' is not supported/,
    { "body.model": "gpt-6", "body.reasoning_effort": "none", "body.max_tokens": 100 },
  ],
];

const reasoning = (fields: object) => ({
  "body.input": append({ type: "reasoning", id: "rs_1", summary: [], ...fields }),
});
const RESPONSES: Case[] = [
  [/Unknown parameter: 'input.1.content.0.colour'/, { "body.input.1.content.0.colour": "red" }],
  [/Unknown parameter: 'max_tokens'/, { "body.max_tokens": 100 }],
  [/Missing required parameter: 'model'/, { "body.model": undefined }],
  [/must be provided/, { "body.input": [] }],
  [/below minimum/, { "body.max_output_tokens": 15 }],
  [/'temperature' is not supported/, { "body.temperature": 0 }],
  [
    /Encrypted content is not supported/,
    { "body.model": "gpt-4.1", "body.include": ["reasoning.encrypted_content"] },
  ],
  [/Invalid tool name/, { "body.tools.0.name": "read clause" }],
  [/Missing 'pages'/, { "body.tools.0.strict": true }],
  [
    /'additionalProperties' is required/,
    { "body.tools.0.strict": true, "body.tools.0.parameters.additionalProperties": undefined },
  ],
  [/not persisted/, { "body.input": append({ type: "item_reference", id: "msg_1" }) }, 404],
  [/not persisted/, reasoning({}), 404],
  [/could not be verified/, reasoning({ encrypted_content: "made up" })],
  [/Invalid value: 'input_text'/, { "body.input.1.role": "assistant" }],
  [/No tool output found/, { "body.input": without(-1) }],
  [/No tool call found/, { "body.input": without(-2) }],
];

const marked = { type: "text", text: "More", cache_control: { type: "ephemeral" } };
const MESSAGES: Case[] = [
  [/^store: Extra inputs/, { "body.store": false }],
  [/^max_tokens: Invalid/, { "body.max_tokens": undefined }],
  [/greater than or equal to 1/, { "body.max_tokens": 0 }],
  [/^max_tokens: 128001 > /, { "body.max_tokens": 128_001 }],
  [/budget_tokens/, { "body.thinking": { type: "enabled", budget_tokens: 128_000 } }],
  [/at least one message/, { "body.messages": [] }],
  [/non-empty content/, { "body.messages.0.content": [] }],
  [/^messages.0: .* non-whitespace/, { "body.messages.0.content.0.text": " " }],
  [/^system: .* non-whitespace/, { "body.system.0.text": "" }],
  [/must be unique/, { "body.tools": twice }],
  [/name: String should match/, { "body.tools.0.name": "read.clause" }],
  [/at the top level/, { "body.tools.0.input_schema.anyOf": [] }],
  [/Property keys/, { "body.tools.0.input_schema.properties.a b": {} }],
  [/unexpected `tool_use_id`/, { "body.messages": without(1) }],
  [/without `tool_result`/, { "body.messages.2": user }],
  [
    /tool_use.id: String should match/,
    { "body.messages.1.content": [{ type: "tool_use", id: "a:1", name: "a", input: {} }] },
  ],
  [/Found 5/, { "body.messages.0.content": Array(4).fill(marked) }],
  [/cache_control.type/, { "body.system.0.cache_control.type": "default" }],
];

const FUNCTION = "body.tools.0.functionDeclarations.0";
const SIGNATURE = "body.contents.1.parts.0.thoughtSignature";
const GEMINI: Case[] = [
  [/API key not valid/, { "headers.x-goog-api-key": "wrong" }],
  [/missing a thought_signature/, { [SIGNATURE]: undefined }],
  [/missing a thought_signature/, { [SIGNATURE]: "skip_thought_signature_validator" }],
  [/Unknown name at 'store'/, { "body.store": false }],
  [/Unknown .*additionalProperties/, { [`${FUNCTION}.parameters.additionalProperties`]: false }],
  [/Unknown .*number.const/, { [`${FUNCTION}.parameters.properties.number.const`]: "8" }],
  [/Invalid value .*type/, { [`${FUNCTION}.parameters.type`]: ["object", "null"] }],
  [/items: missing/, { [`${FUNCTION}.parameters.properties.pages.items`]: undefined }],
  [/only allowed for OBJECT/, { [`${FUNCTION}.parameters.type`]: undefined }],
  [/property is not defined/, { [`${FUNCTION}.parameters.required`]: ["title"] }],
  [/Invalid function name/, { [`${FUNCTION}.name`]: "8_read" }],
  [/Duplicate function/, { "body.tools": twice }],
  [/not specified/, { "body.contents": [] }],
  [/valid role/, { "body.contents.1.role": "assistant" }],
  [/parts must not be empty/, { "body.contents.0.parts": [] }],
  [/must have a text/, { "body.contents.0.parts.0.text": "" }],
  [/immediately after a function call/, { "body.contents": without(1) }],
  [/number of function response parts/, { "body.contents": without(2) }],
];

const point = { cachePoint: { type: "default" } };
const SPEC = "body.toolConfig.tools.0.toolSpec";
const CONVERSE: Case[] = [
  [/API Key is valid/, wrongBearer, 403],
  [/Missing Authentication/, { "headers.authorization": undefined }, 403],
  [/Malformed input request: messages.0.content.0.type/, { "body.messages.0.content.0.type": "a" }],
  [/system field can't be blank/, { "body.system.0.text": "" }],
  [/must start with a user/, { "body.messages": without(0) }],
  [/must alternate/, { "body.messages": append({ role: "user", content: [{ text: "More" }] }) }],
  [/is empty/, { "body.messages.0.content": [] }],
  [/is blank/, { "body.messages.0.content.0.text": "\n" }],
  [/exceed the toolUse/, { "body.messages.1.content": [{ text: "Looking." }] }],
  [/Expected toolResult/, { "body.messages": without(2) }],
  [/toolConfig field must be defined/, { "body.toolConfig": undefined }],
  [/'toolConfig.tools' failed/, { "body.toolConfig.tools": [] }],
  [/toolSpec.name' failed/, { [`${SPEC}.name`]: "read.clause" }],
  [/toolSpec.description' failed/, { [`${SPEC}.description`]: "" }],
  [/already defined/, { "body.toolConfig.tools": twice }],
  [/did not allow prompt caching/, toPath(/eu\.[^/]+/, "meta.llama3-70b"), 403],
  [
    /extraneous key \[cachePoint/,
    { ...toPath(/eu\.[^/]+/, "amazon.nova-pro"), "body.toolConfig.tools": append(point) },
  ],
  [/Found 5/, { "body.messages.0.content": append(point, point, point, point) }],
  [/nothing available to cache/, { "body.system": [point] }],
  [/model limit of 64000/, { "body.inferenceConfig": { maxTokens: 64_001 } }],
];

const resign = (from: string, to: string) => ({
  "headers.authorization": (header: string) => header.replace(from, to),
});
const badOpenAiKey: Case = [/Incorrect API key/, wrongBearer, 401];
const badAzureKey: Case = [/invalid subscription key/, { "headers.api-key": "wrong" }, 401];

const openAiError = { error: { type: "invalid_request_error" } };
const googleError = { error: { code: expect.any(Number), status: expect.any(String) } };
const anthropicError = { type: "error", error: { type: expect.stringMatching(/_error$/) } };
const awsError = { message: expect.any(String) };

const SUITES: [client: keyof typeof clients, errorShape: object, cases: Case[]][] = [
  ["compatible", openAiError, CHAT],
  ["openAiChat", openAiError, [badOpenAiKey, ...CHAT, ...CURRENT_CHAT]],
  ["azureChat", openAiError, [badAzureKey, ...CHAT, ...CURRENT_CHAT]],
  [
    "geminiChat",
    [googleError],
    [
      [/valid API key/, wrongBearer],
      [/Unknown name "store"/, { "body.store": false }],
      [/missing a thought_signature/, { "body.messages.2.tool_calls.0.extra_content": undefined }],
    ],
  ],
  ["openai", openAiError, [badOpenAiKey, ...RESPONSES]],
  ["azure", openAiError, [badAzureKey, ...RESPONSES]],
  [
    "anthropic",
    anthropicError,
    [
      [/invalid x-api-key/, { "headers.x-api-key": "wrong" }, 401],
      [/header is required/, { "headers.anthropic-version": undefined }],
      [/> 4096/, { "body.model": "claude-3-haiku-20240307" }],
      [/^temperature: Extra inputs/, { "body.temperature": 0 }],
      [/prefill/, { "body.messages": append({ role: "assistant", content: "It is" }) }],
      [/Invalid `signature`/, { "body.messages.1.content.0.signature": "made up" }],
      ...MESSAGES,
    ],
  ],
  [
    "vertexClaude",
    { error: expect.any(Object) },
    [
      [/invalid authentication/, wrongBearer, 401],
      [/API keys are not/, { ...wrongBearer, "headers.x-goog-api-key": "fictional-key" }, 401],
      [/^model: Extra inputs/, { "body.model": "claude-haiku-4-5" }],
      [/^anthropic_version/, { "body.anthropic_version": undefined }],
      ...MESSAGES,
    ],
  ],
  [
    "google",
    googleError,
    [[/unregistered callers/, { "headers.x-goog-api-key": undefined }, 403], ...GEMINI],
  ],
  [
    "vertex",
    googleError,
    [[/invalid authentication/, { "headers.x-goog-api-key": undefined }, 401], ...GEMINI],
  ],
  ["bedrock", awsError, CONVERSE],
  [
    "bedrockSigned",
    awsError,
    [
      [/does not match/, { "body.system.0.text": "Changed on the way." }, 403],
      [/does not match/, toPath("haiku", "opus"), 403],
      [/security token/, resign("AKIAFICTIONAL", "AKIAOTHER"), 403],
      [/scoped to/, resign("/bedrock/", "/s3/"), 403],
    ],
  ],
];

function resend({ path, headers, body }: ReceivedRequest, changes: Changes): Promise<Response> {
  const { host, "content-length": _length, ...sent } = headers;
  const request = JSON.parse(JSON.stringify({ path, headers: sent, body }));
  for (const [place, value] of Object.entries(changes)) {
    const keys = place.split(".");
    const last = keys.pop()!;
    const parent = keys.reduce((inner, key) => inner[key], request);
    if (value === undefined) Reflect.deleteProperty(parent, last);
    else parent[last] = typeof value === "function" ? value(parent[last]) : value;
  }
  return fetch(`http://${host}${request.path}`, {
    method: "POST",
    headers: request.headers,
    body: JSON.stringify(request.body),
  });
}

describe.each(SUITES)("%s", (client, errorShape, cases) => {
  let followUp: ReceivedRequest;
  beforeAll(async () => {
    model.reset();
    model.call("read_clause", { number: "8" });
    model.reply("It is £1m.");
    await ask(clients[client]);
    followUp = model.requests[1]!;
  });

  test("accepts the request unchanged", async () => {
    model.reply("Again");
    expect(await (await resend(followUp, {})).text()).toContain("Again");
  });

  test.each(cases)("refuses with %s", async (...[message, changes, status = 400]) => {
    model.reply("Never sent");
    const response = await resend(followUp, changes);
    expect(model.refusals).toMatchObject([{ status, message: expect.stringMatching(message) }]);
    expect(response.status).toBe(status);
    expect(await response.json()).toMatchObject(errorShape);
  });
});

test("a body that is not JSON is refused, and leaves the reply queued", async () => {
  model.reply("Kept");
  const response = await fetch(`${model.url}/chat/completions`, { method: "POST", body: "{" });
  expect(response.status).toBe(400);
  expect((await ask(clients.compatible)).step!.text).toBe("Kept");
});

test.each([
  [/Signature/, {}, (jwt: string) => jwt.replace(".", ".e30")],
  [/account not found/, { iss: "someone@else.example" }, undefined],
  [/audience check/, { aud: "https://elsewhere.example" }, undefined],
  [/short-lived/, { exp: 1 }, undefined],
  [/short-lived/, { exp: Date.now() / 1000 + 7200 }, undefined],
  [/OAuth scope/, { scope: "email" }, undefined],
])("Google's token service refuses with %s", async (message, claims, spoil) => {
  const response = await askForToken(model, claims, spoil);
  expect(response.status).toBe(400);
  expect((await response.json()).error_description).toMatch(message);
});
