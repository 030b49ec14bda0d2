import { randomUUID } from "node:crypto";
import type { LogWarningsFunction } from "ai";
import { afterEach, describe, expect, test, vi } from "vitest";
import { database } from "@/lib/server/database";
import { log } from "@/lib/server/log";
import { END, gate, startScriptedModel, toolResultOf } from "@/test/support/scripted-model";
import { CONNECTIONS, connectTo } from "./connections";
import { admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();
const tryConnection = (connection: object) =>
  admin.must("POST", "/admin/models/test", { connection });

async function ask() {
  const chat = await chatOf(me);
  const { body } = await chat.say("Hi");
  return { ...(await chat.messages())[1], detail: body.detail };
}

afterEach(async () => {
  vi.restoreAllMocks();
  await database().model.deleteMany();
});

describe("a reply without end is cut off as failed, and hung up on", () => {
  const PAGES = "The cap is the cap. ".repeat(5000);
  const delta = (delta: object) => ({ event: { choices: [{ index: 0, delta }] } });
  const callOf = (called: object) =>
    delta({ tool_calls: [{ index: 0, id: "a", function: called }] });

  test.each([
    ["text", PAGES, 500_000],
    ["thinking", delta({ reasoning_content: PAGES }), 0],
    ["a tool's arguments", callOf({ name: "load_skill", arguments: PAGES }), 0],
    ["events that say nothing", { event: { choices: [], padding: PAGES.repeat(30) } }, 0],
  ])("in %s", async (_name, step, kept) => {
    model.reply({ steps: [...Array(8).fill(step), gate().passed] });
    const { status, detail, content } = await ask();
    expect([status, content.length]).toEqual(["failed", kept]);
    expect(detail).toMatch(/went on far longer than any answer/);
    await model.requests[0]!.closed;
  });

  test("and the chat goes on, without most of it", async () => {
    const chat = await chatOf(me);
    model.reply({ steps: [...Array(8).fill(PAGES), gate().passed] });
    await chat.say("Hi");
    model.reply("Briefly, then.");
    expect((await chat.say("Shorter, please.")).body.message?.content).toBe("Briefly, then.");

    const { content } = model.requests[1]!.body.messages.at(-2)!;
    expect(content).toMatch(/^The cap[^]*is left out[^]*the cap\. $/);
    expect(content.length).toBeLessThan(5000);
    expect((await chat.messages())[1].content).toHaveLength(500_000);
  });
});

describe("Ollama", () => {
  const line = (message: object, rest: object = { done: false }) => ({
    event: {
      model: "llama3.2",
      created_at: "2026-01-01T00:00:00Z",
      message: { role: "assistant", content: "", ...message },
      ...rest,
    },
  });

  test("may put the last words of an answer in its closing line", async () => {
    await connectTo("Ollama");
    const closing = line({ content: " twelve." }, { done: true, done_reason: "stop" });
    model.reply({ steps: ["The cap is", closing, END] });
    expect(await ask()).toMatchObject({ status: "complete", content: "The cap is twelve." });
  });

  test("may call a tool with null for its arguments", async () => {
    const tool_calls = [{ function: { name: "get_number", arguments: null } }];
    model.reply({ steps: [line({ tool_calls })] });
    model.reply((request) => ({ steps: [String(toolResultOf(request).number)] }));
    expect(await tryConnection(CONNECTIONS.Ollama!())).toMatchObject({ used_tool: true });
  });

  test("has an error midway reported by its cause", async () => {
    await connectTo("Ollama");
    model.reply({ steps: ["Half", { event: { error: "CUDA error: out of memory" } }, END] });
    expect((await ask()).detail).toMatch(/too little memory/);
  });

  test("fails an answer with a line that cannot be read, and prints nothing", async () => {
    const warn = vi.spyOn(console, "warn");
    await connectTo("Ollama");
    model.reply({ steps: ["The cap is", line({ content: [" not"] }), " enough."] });
    expect(await ask()).toMatchObject({ status: "failed" });
    expect(warn).not.toHaveBeenCalled();
  });

  test.each([
    ["version", 403, "mistyped"],
    ["show", 502, "fictional-key"],
  ])("is recognised after a gateway once answered /api/%s with %i", async (route, status, key) => {
    const connection = { ...CONNECTIONS.Ollama!(), provider_model: randomUUID() };
    const realFetch = fetch;
    const gateway = vi.spyOn(globalThis, "fetch");
    gateway.mockImplementation(async (url, init) =>
      String(url).endsWith(`/api/${route}`) ? new Response("", { status }) : realFetch(url, init),
    );
    model.always("Hello");
    await tryConnection({ ...connection, api_key: key });
    gateway.mockRestore();
    expect(await tryConnection({ ...connection, api_key: "fictional-key" })).toMatchObject({
      context_tokens: 131_072,
    });
  });
});

describe("a service account that Google does not sign in", () => {
  const tryAccount = (changes: object) =>
    tryConnection({
      ...CONNECTIONS["Claude on Vertex"]!(),
      api_key: JSON.stringify({ ...JSON.parse(model.serviceAccountKey()), ...changes }),
    });

  test("is reported as a rejected key, in Google's words", async () => {
    const { detail } = await tryAccount({ client_email: "deleted@fictional-project.iam.example" });
    expect(detail).toMatch(/rejected Deskbook’s API key.*account not found/);
  });

  test("is reported as a rejected key if its private key is damaged", async () => {
    expect((await tryAccount({ private_key: "damaged" })).detail).toMatch(/rejected .* key/);
  });

  test("is reported with the cause if Google cannot be reached", async () => {
    const closed = await startScriptedModel();
    closed.stop();
    const { detail } = await tryAccount({ token_uri: `${closed.url}/token` });
    expect(detail).toMatch(/could not be reached.*ECONNREFUSED/);
  });
});

test("the library's warnings are logged without their text, which can quote the model", () => {
  const debug = vi.spyOn(log(), "debug");
  const warnings = [{ type: "other" as const, message: "Skipping reasoning part: Zorvex" }];
  (globalThis.AI_SDK_LOG_WARNINGS as LogWarningsFunction)({ warnings, provider: "p", model: "m" });
  expect(debug).toHaveBeenCalledOnce();
  expect(JSON.stringify(debug.mock.calls)).not.toContain("Zorvex");
});
