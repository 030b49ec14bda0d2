import { type ChatRequest, Ollama } from "ollama";
import { afterAll, beforeEach, expect, test } from "vitest";
import { startScriptedModel, systemOf, toolResultOf, toolsOf } from "../../scripted-model";

// The AI SDK has no provider of its own for Ollama, so these use Ollama's client.

const model = await startScriptedModel();
const ollama = new Ollama({ host: model.urlFor("ollama") });
afterAll(model.stop);
beforeEach(() => {
  model.reset();
  model.always("Done");
});

const tools = [{ type: "function", function: { name: "read_clause" } }];
const message = (role: string, tokens: number) => ({ role, content: "word".repeat(tokens) });
const contract = [message("system", 100), message("user", 20_000)];

async function chat(request: Partial<ChatRequest> & { truncate?: boolean; shift?: boolean }) {
  const messages = [message("user", 10)];
  const stream = await ollama.chat({ model: "llama3.1", messages, ...request, stream: true });
  const chunks = [];
  for await (const chunk of stream) chunks.push(chunk);
  return { ...chunks.at(-1)!, message: chunks[0]!.message };
}

test("it describes itself and its model, and lists the context in use", async () => {
  Object.assign(model.ollama, { contextLength: 32_768, numCtx: 8192 });
  expect(await ollama.version()).toEqual({ version: expect.any(String) });
  expect(await ollama.show({ model: "llama3.1" })).toMatchObject({
    model_info: { "general.architecture": "llama", "llama.context_length": 32_768 },
    capabilities: ["completion", "tools"],
    parameters: expect.stringMatching(/^num_ctx +8192$/),
  });
  expect((await ollama.ps()).models).toEqual([]);
  expect(model.requests).toEqual([]);

  await chat({});
  expect((await ollama.ps()).models).toMatchObject([{ name: "llama3.1", context_length: 8192 }]);
  await chat({ options: { num_ctx: 100_000 } });
  expect((await ollama.ps()).models).toMatchObject([{ context_length: 32_768 }]);
});

test("it calls a tool and takes its result", async () => {
  model.call("read_clause", { number: "8" });
  const { message: call } = await chat({ tools });
  expect(call.tool_calls).toMatchObject([{ function: { arguments: { number: "8" } } }]);

  const result = { role: "tool", content: '{"clause":"8"}' };
  const messages = [message("system", 1), message("user", 1), call, result];
  expect(await chat({ tools, messages })).toMatchObject({
    message: { content: "Done" },
    done_reason: "stop",
    eval_count: 1,
  });
  const followUp = model.requests[1]!;
  expect([systemOf(followUp), toolsOf(followUp)]).toEqual(["word", ["read_clause"]]);
  expect(toolResultOf(followUp)).toEqual({ clause: "8" });
});

test.each([
  ["half the context of one long message", { messages: contract }, 2048, 18_052],
  ["the system's and the latest", { messages: [...contract, message("user", 5)] }, 105, 20_000],
  [
    "all that num_ctx has room for",
    { messages: contract, options: { num_ctx: 32_768 } },
    20_100,
    0,
  ],
])("without a word, it reads %s", async (_name, request, read, dropped) => {
  expect(await chat(request)).toMatchObject({ prompt_eval_count: read, done_reason: "stop" });
  expect(model.requests[0]!.droppedTokens).toBe(dropped);
  expect(model.refusals).toEqual([]);
});

test("its OpenAI-style API cuts the prompt whatever it is told", async () => {
  const options = { num_ctx: 32_768 };
  const response = await fetch(`${model.urlFor("ollama")}/v1/chat/completions`, {
    method: "POST",
    body: JSON.stringify({ model: "llama3.1", messages: contract, options, truncate: false }),
  });
  expect(await response.text()).toContain("Done");
  expect(model.requests[0]!.droppedTokens).toBe(18_052);
});

test("without shifting, an answer that outgrows the context ends at its length", async () => {
  model.reply("word".repeat(200));
  const messages = [message("user", 4000)];
  expect((await chat({ messages, shift: false })).done_reason).toBe("length");
});

const textArguments = {
  role: "assistant",
  tool_calls: [{ function: { name: "a", arguments: "{}" } }],
};

test.each<[RegExp, object, object?]>([
  [/20100 tokens.* exceeds the available context size/, { messages: contract, truncate: false }],
  [/longer than the context length/, { messages: contract, shift: false }],
  [/cannot unmarshal .*arguments/, { messages: [textArguments] }],
  [/does not support thinking/, { think: true }],
  [/does not support tools/, { tools }, { capabilities: ["completion"] }],
  [/model is required/, { model: "" }],
  [/model 'llama3.1' not found/, {}, { installed: false }],
])("it refuses with %s", async (...[said, request, served]) => {
  Object.assign(model.ollama, served);
  await expect(chat(request)).rejects.toThrow(said);
  expect(model.refusals).toHaveLength(1);
});
