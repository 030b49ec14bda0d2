import { afterEach, describe, expect, test, vi } from "vitest";
import { database } from "@/lib/server/database";
import { connectionFromSettings, protocolOf, tidyBaseUrl } from "@/lib/server/models/connection";
import { END, gate, KEEP_ALIVE, toolResultOf } from "@/test/support/scripted-model";
import { CONNECTIONS, connectTo } from "./connections";
import { admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();
const skill = await me.newSkill({ files: [{ path: "references/caps.md", content: "Cap: 12" }] });
const lease = await me.attach("lease.txt", "The rent is 900.");
const withEverything = { attached_skills: [{ id: skill.id }], file_ids: [lease.id] };
const say = async (rest = {}) => (await (await chatOf(me)).say("Hi", rest)).body;
const tryConnection = (connection: object) =>
  admin.must("POST", "/admin/models/test", { connection });

afterEach(async () => {
  await database().model.deleteMany();
  expect(model.refusals).toEqual([]);
});

describe.each(Object.keys(CONNECTIONS))("%s", (name) => {
  test("reads a reference file by tool, and goes on to a second turn", async () => {
    await connectTo(name);
    const calls = [{ name: "skill_reference_read", input: { path: "references/caps.md" } }];
    // Some models say only white space before a call, and some servers refuse that as a message.
    model.reply({ steps: ["\n\n"], calls });
    ["Twelve.", "Still twelve."].forEach(model.reply);
    const chat = await chatOf(me);
    expect((await chat.say("Hi", withEverything)).body.message.content.trim()).toBe("Twelve.");
    expect(JSON.stringify(toolResultOf(model.requests[1]!))).toContain("Cap: 12");
    expect((await chat.say("Sure?")).body.message.content).toBe("Still twelve.");
  });

  test("passes the connection test with a tool call and its follow-up", async () => {
    model.call("get_number", {});
    model.reply("Done");
    expect(await tryConnection(CONNECTIONS[name]!())).toMatchObject({ ok: true, used_tool: true });
    expect(model.requests).toHaveLength(2);
  });

  test.each([
    { steps: ["The cap on liab"], finishReason: "something_new" },
    { steps: ["The cap on liab", END] as const },
  ])("does not take an unknown ending, or none, for a whole answer", async (reply) => {
    await connectTo(name);
    model.reply({ ...reply, steps: [...reply.steps] });
    const chat = await chatOf(me);
    await chat.say("Hi");
    expect((await chat.messages())[1]).toMatchObject({ status: "failed" });
  });
});

test.each(["abort", "repetition", "error", "insufficient_system_resource"])(
  "an answer that ends with %s has failed, and says so",
  async (finishReason) => {
    model.reply({ steps: ["The cap on liab"], finishReason });
    expect((await say()).detail).toContain(`before it finished (“${finishReason}”)`);
  },
);

test("a paused turn is not a whole answer, and a server's own word for the end is", async () => {
  model.reply({ steps: ["All of it."], finishReason: "eos" });
  expect((await say()).message.status).toBe("complete");
  await connectTo("Anthropic");
  model.reply({ steps: ["So far"], finishReason: "pause_turn" });
  expect((await say()).detail).toMatch(/before it finished/);
});

test("an incomplete response that gives no reason is not a whole answer", async () => {
  await connectTo("OpenAI");
  const response = { incomplete_details: null, usage: { input_tokens: 1, output_tokens: 1 } };
  model.reply({ steps: ["Half", { event: { type: "response.incomplete", response } }, END] });
  expect((await say()).detail).toMatch(/before it finished/);
});

test.each(["OpenAI", "Azure", "a gateway to OpenAI"])(
  "%s is told to store nothing",
  async (name) => {
    await connectTo(name);
    model.call("skill_reference_read", { path: "references/caps.md" });
    model.reply("Done");
    await say(withEverything);
    expect(model.requests).toMatchObject(Array(2).fill({ body: { store: false } }));
  },
);

test.each([
  ["https://api.openai.com/v1", "openai"],
  ["https://eu.api.openai.com/v1", "openai"],
  ["https://gateway.example.test/v1/responses", "openai"],
  ["https://example.openai.azure.com/openai/v1", "azure"],
  ["https://gateway.example.test/v1", "compatible"],
  ["https://api.openai.com.example.test/v1", "compatible"],
])("OPENAI_BASE_URL=%s speaks the %s protocol", (url, protocol) => {
  vi.stubEnv("OPENAI_BASE_URL", url);
  expect(protocolOf(connectionFromSettings()!)).toBe(protocol);
});

test.each([
  ["openai", "/v1/chat/completions", "/v1"],
  ["anthropic", "/", "/v1"],
  ["ollama", "/api/chat", "/v1"],
  ["azure", "", "/openai/v1"],
  ["azure", "/openai/deployments/m/chat/completions?api-version=2024-10-21", "/openai/v1"],
  ["google", "/v1beta/models/gemini-3-pro:generateContent", "/v1beta"],
  ["google", "/v1beta/openai/", "/v1beta"],
  ["vertex", "/v1/projects/p/locations/l/publishers/google/models/m", "/v1/projects/p/locations/l"],
  ["bedrock", "/model/m/converse", ""],
] as const)("an address of %s is taken as people paste it: %s", (provider, pasted, path) => {
  const host = "https://models.example.test";
  expect(tidyBaseUrl(provider, host + pasted)).toBe(host + path);
});

describe("Claude", () => {
  const mark = { cache_control: { type: "ephemeral" } };

  test("caches the system prompt and the documents, but not the question", async () => {
    await connectTo("Anthropic", { input_price: 1, output_price: 0 });
    model.reply({ steps: ["Done"], usage: { input: 1000, cacheRead: 800, cacheWrite: 100 } });
    const chat = await chatOf(me);
    await chat.say("Hi", withEverything);
    const { system, messages } = model.requests[0]!.body;
    expect(system).toMatchObject([mark]);
    expect(messages[0]!.content).toEqual([
      { type: "text", text: expect.stringContaining("The rent is 900."), ...mark },
      { type: "text", text: "Hi" },
    ]);
    const [{ cost_usd }] = (await chat.receipts("inference")) as [{ cost_usd: number }];
    expect(cost_usd * 1e6).toBeCloseTo(100 + 800 * 0.1 + 100 * 1.25);
  });

  test("under a name of a gateway's own may answer at length, up to what its server states", async () => {
    await connectTo("Anthropic", { provider_model: "firm-default" });
    const message =
      "max_tokens: 32000 > 8192, which is the maximum allowed number of output tokens";
    model.reply({ status: 400, error: { message } });
    model.reply("Done");
    expect((await say()).message.content).toBe("Done");
    expect(model.requests).toMatchObject([
      { body: { max_tokens: 32_000 } },
      { body: { max_tokens: 8192 } },
    ]);
  });

  test("on Bedrock may answer at length", async () => {
    await connectTo("Bedrock with an API key");
    model.reply("Done");
    await say();
    expect(model.requests[0]!.body).toMatchObject({ inferenceConfig: { maxTokens: 32_000 } });
  });

  test("is not hung up on while it thinks and sends only pings", async () => {
    vi.stubEnv("DESKBOOK_MODEL_TIMEOUT", "2");
    await connectTo("Anthropic");
    model.reply(() => ({
      steps: [
        ...Array.from({ length: 12 }, (_, index) => [
          new Promise((resolve) => setTimeout(resolve, index * 250)),
          KEEP_ALIVE as typeof KEEP_ALIVE,
        ]).flat(),
        "Thought it over.",
      ],
    }));
    expect((await say()).message.content).toBe("Thought it over.");
  });

  test("is asked again when it accepts a request and then reports an overload", async () => {
    await connectTo("Anthropic");
    const event = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };
    model.reply({ steps: [{ event }, gate().passed] });
    model.reply("Now");
    expect((await say()).message.content).toBe("Now");
  });
});

describe("the connection test", () => {
  const connection = () => CONNECTIONS["another server"]!();

  test("shows the provider's message without the key, and a chat never does", async () => {
    const message = "Incorrect API key provided: fictional-key.";
    model.always({ status: 401, error: { message } });
    expect(await tryConnection(connection())).toMatchObject({
      ok: false,
      detail:
        "The provider rejected Deskbook’s API key (HTTP 401). The provider said: “Incorrect API key provided: [the key].”",
    });
    expect((await say()).detail).not.toContain("Incorrect");
  });

  test("fails when the server refuses a tool's result", async () => {
    model.call("get_number", {});
    model.reply({ status: 400, error: { message: "A signature is missing." } });
    expect(await tryConnection(connection())).toMatchObject({
      ok: false,
      detail: expect.stringMatching(/^It called a tool, but .*A signature is missing/),
    });
  });

  test("tells a server that refuses tools from a model that ignores them", async () => {
    model.reply({ status: 500, error: { message: "tools param requires --jinja flag" } });
    model.always("Hello");
    expect(await tryConnection(connection())).toMatchObject({ ok: true, accepts_tools: false });
    expect(await tryConnection(connection())).toMatchObject({
      accepts_tools: true,
      used_tool: false,
      detail: expect.stringContaining("ignored a tool"),
    });
  });
});

test.each([
  ["vertex", "", /needs a key/],
  ["bedrock", undefined, /needs a key/],
  ["vertex", '{"type": "authorized_user"}', /not a service account’s key file/],
])("%s is not saved with the key %j", async (provider, api_key, message) => {
  const connection = { provider, api_key, base_url: model.url, provider_model: "m" };
  const { body } = await admin.post("/admin/models/test", { connection });
  expect(body.errors).toEqual([{ field: "api_key", message: expect.stringMatching(message) }]);
});
