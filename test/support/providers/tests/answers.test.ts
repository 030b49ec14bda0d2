import { afterAll, beforeEach, describe, expect, test } from "vitest";
import {
  KEEP_ALIVE,
  startScriptedModel,
  systemOf,
  toolResultOf,
  toolsOf,
} from "../../scripted-model";
import { ask, clientsOf } from "./clients";

const model = await startScriptedModel();
const clients = clientsOf(model);
afterAll(model.stop);
beforeEach(model.reset);

const LENGTH_LIMITS: Record<keyof typeof clients, string> = {
  compatible: "length",
  openAiChat: "length",
  azureChat: "length",
  geminiChat: "length",
  ollamaChat: "length",
  openai: "max_output_tokens",
  azure: "max_output_tokens",
  anthropic: "max_tokens",
  google: "MAX_TOKENS",
  vertex: "MAX_TOKENS",
  vertexClaude: "max_tokens",
  bedrock: "max_tokens",
  bedrockSigned: "max_tokens",
};

describe.each(Object.keys(clients) as (keyof typeof clients)[])("the AI SDK, as %s,", (name) => {
  test("makes parallel calls, sends their results, and reads the answer", async () => {
    const calls = ["8", "9"].map((number) => ({ name: "read_clause", input: { number } }));
    model.reply({ steps: ["Looking."], calls });
    model.reply({ steps: [KEEP_ALIVE, "It is ", KEEP_ALIVE, "£1m."] });
    const { errors, step } = await ask(clients[name]);

    expect([errors, model.refusals]).toEqual([[], []]);
    expect(step).toMatchObject({ text: "It is £1m.", finishReason: "stop" });
    if (name !== "ollamaChat") {
      expect(step!.usage).toMatchObject({ inputTokens: 11, outputTokens: 7 });
    }
    const followUp = model.requests[1]!;
    expect(systemOf(followUp)).toBe("Be brief.");
    expect(toolsOf(followUp)).toEqual(["read_clause"]);
    expect(toolResultOf(followUp)).toEqual({ clause: "9" });
  });

  test("reads a scripted ending and its token counts", async () => {
    const usage = { input: 900, output: 40, cacheRead: 600, cacheWrite: 200 };
    model.reply({ steps: ["It is"], finishReason: LENGTH_LIMITS[name], usage });
    expect((await ask(clients[name])).step).toMatchObject({
      finishReason: "length",
      usage: { inputTokens: 900, outputTokens: 40, inputTokenDetails: { cacheReadTokens: 600 } },
    });
  });

  test("reads a scripted failure", async () => {
    model.reply({ status: 429, error: { message: "Slow down." } });
    expect((await ask(clients[name])).errors).toMatchObject([
      { statusCode: 429, responseBody: expect.stringContaining("Slow down.") },
    ]);
    expect(model.refusals).toEqual([]);
  });
});

test.each(["anthropic", "bedrock"] as const)("%s caches nothing unasked", async (name) => {
  model.reply({ steps: ["Done"], usage: { input: 900, cacheRead: 600 } });
  expect((await ask(clients[name], { cached: false })).step!.usage).toMatchObject({
    inputTokenDetails: { noCacheTokens: 900, cacheReadTokens: 0 },
  });
});

test("a keep-alive step sends bytes before the answer", async () => {
  model.reply({ steps: [KEEP_ALIVE, "Done"] });
  const response = await fetch(`${model.url}/chat/completions`, {
    method: "POST",
    body: JSON.stringify({ model: "m", messages: [{ role: "user", content: "Hi" }] }),
  });
  expect(await response.text()).toMatch(/^: keep-alive$[^]*Done/m);
});

test.each([
  ["GET", "/api/version"],
  ["GET", "/v1/chat/completions"],
  ["POST", "/v1/responses"],
])("%s %s is not found on the compatible server, and is not recorded", async (method, path) => {
  expect((await fetch(new URL(path, model.url), { method })).status).toBe(404);
  expect([model.requests, model.refusals]).toEqual([[], []]);
});
