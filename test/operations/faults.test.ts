import { describe, expect, test, vi } from "vitest";
import { CUT, END, gate, type Reply, systemOf, toolsOf } from "@/test/support/scripted-model";
import { admin } from "./deployment";
import { chatOf, model, setRules, useAnthropic } from "./scripted-chat";

const me = await admin.newPerson();

const twice = (reply: Reply): Reply[] => [reply, reply];
const overloaded = { type: "error", error: { type: "overloaded_error", message: "Overloaded" } };

/** Each with every request that it should cause, and the partial answer that should be kept. */
const FAULTS: [name: string, replies: Reply[], detail: RegExp, partial?: string][] = [
  ["a bad key", [{ status: 401, error: { message: "Bad key fictional-key" } }], /rejected .* key/],
  ["a rate limit", twice({ status: 429 }), /limiting requests/],
  [
    "a long Retry-After, which is not waited out",
    [{ status: 429, headers: { "Retry-After": "90" } }],
    /Try again in 90 seconds/,
  ],
  ["spent credit", [{ status: 429, error: { type: "insufficient_quota" } }], /out of credit/],
  ["a fault", twice({ status: 500 }), /had a fault \(HTTP 500\)/],
  ["an overload", twice({ status: 529 }), /is overloaded/],
  ["too long", [{ status: 400, error: { code: "context_length_exceeded" } }], /too long/],
  ["a redirect", [{ status: 307, headers: { Location: "/v1/elsewhere" } }], /redirects/],
  ["a dropped connection", [{ steps: ["Half", CUT] }], /broke before it finished/, "Half"],
  ["a stream that just ends", [{ steps: ["Half", END] }], /broke before it finished/, "Half"],
  ["an error midway", [{ steps: ["Half", { event: overloaded }] }], /is overloaded/, "Half"],
  ["an empty answer", [{ steps: [] }], /empty answer/],
];

describe.each([
  { provider: "OpenAI", connect: () => {}, length: "length", filter: "content_filter" },
  { provider: "Anthropic", connect: useAnthropic, length: "max_tokens", filter: "refusal" },
])("with $provider, the question and any partial answer are kept after", (dialect) => {
  test.each<(typeof FAULTS)[number]>([
    ...FAULTS,
    ["a length limit", [{ steps: ["Long"], finishReason: dialect.length }], /length limit/, "Long"],
    ["a filter", [{ steps: ["So"], finishReason: dialect.filter }], /content filter/, "So"],
  ])("%s", async (...[, replies, detail, partial = ""]) => {
    dialect.connect();
    replies.forEach(model.reply);
    const chat = await chatOf(me);
    const { body } = await chat.say("Hi");

    expect(body).toMatchObject({ status: 502, code: "provider_unavailable" });
    expect(body.detail).toMatch(detail);
    expect(body.detail).not.toContain("fictional-key");
    expect(model.requests).toHaveLength(replies.length);
    expect(await chat.messages()).toMatchObject([
      { content: "Hi" },
      { status: "failed", content: partial },
    ]);
  });
});

test("a brief Retry-After is waited for, and the answer then arrives", async () => {
  const arrivals: number[] = [];
  for (const reply of [{ status: 429, headers: { "retry-after-ms": "150" } }, { steps: ["Now"] }]) {
    model.reply(() => (arrivals.push(performance.now()), reply));
  }
  expect((await (await chatOf(me)).say("Hi")).body.message.content).toBe("Now");
  expect(arrivals[1]! - arrivals[0]!).toBeGreaterThanOrEqual(145);
});

test("a silent model times out, and is hung up on", async () => {
  vi.stubEnv("DESKBOOK_MODEL_TIMEOUT", "1");
  model.reply({ steps: ["Half", gate().passed] });
  const chat = await chatOf(me);
  expect((await chat.say("Hi")).body.detail).toMatch(/timed out/);
  expect((await chat.messages())[1]).toMatchObject({ status: "failed", content: "Half" });
  await model.requests[0]!.closed;
});

test("with no model, the message is kept", async () => {
  vi.stubEnv("DESKBOOK_MODEL", "");
  const chat = await chatOf(me);
  expect((await chat.say("Hi")).body).toMatchObject({
    status: 502,
    detail: expect.stringContaining("No model is connected"),
  });
  expect((await chat.messages())[0].content).toBe("Hi");
});

test("a model that never stops using tools is stopped", async () => {
  await setRules({ catalogue_budget: 9992 });
  for (let step = 0; step < 30; step += 1) model.call("load_skill", { name: "no-such-skill" });
  expect((await (await chatOf(me)).say("Hi")).body.detail).toMatch(/kept using tools/);
  expect(model.requests).toHaveLength(24);
});

describe("a model without tools", () => {
  const files = [{ path: "references/a.md", content: "A" }];

  test.each(["as the admin says", "as its server says"])("%s, still answers", async (how) => {
    await setRules({ catalogue_budget: 9992 });
    const { id } = await me.newSkill({ files });
    if (how === "as the admin says") vi.stubEnv("DESKBOOK_MODEL_TOOLS", "false");
    else model.reply({ status: 400, error: { message: "tiny:latest does not support tools" } });
    model.reply("Without them");

    const { message } = (await (await chatOf(me)).say("Hi", { attached_skills: [{ id }] })).body;
    const sent = model.requests.at(-1)!;
    expect(message.notices[0]).toMatch(/cannot use tools.* reference files of Example Skill/);
    expect(toolsOf(sent)).toEqual([]);
    expect(systemOf(sent)).toMatch(/cannot be read here[^]*references\/a\.md$/);
    const recorded = await me.raw("GET", `/messages/${message.id}/prompt`);
    expect(await recorded.text()).toBe(systemOf(sent));
  });
});
