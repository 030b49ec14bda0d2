import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { database } from "@/lib/server/database";
import { startScriptedModel } from "@/test/support/scripted-model";
import { actionsOn, admin, eventsOf } from "./deployment";
import { chatOf, model as cloud, setRules, sourceOf } from "./scripted-chat";

const local = await startScriptedModel();
afterAll(local.stop);
afterEach(async () => {
  local.reset();
  await database().model.deleteMany();
});

const me = await admin.newPerson();
const KEY = "fictional-stored-key";
const CONNECTION = {
  provider: "compatible",
  base_url: local.url,
  provider_model: "m-1",
  api_key: KEY,
};

const add = (overrides = {}) =>
  admin.must("POST", "/admin/models", {
    ...CONNECTION,
    name: "In-house",
    tier: 1,
    context_tokens: 32_000,
    ...overrides,
  });

describe("tiers", () => {
  const secret = me.newSkill(sourceOf("board-papers", "lq_ai: { minimum_inference_tier: 2 }"));

  test("a refusal sends nothing, on later turns too, and names the models that would do", async () => {
    await Promise.all([add(), secret]);
    const chat = await chatOf(me);
    const file = await me.attach("minutes.txt", "PRIVILEGED");
    local.reply("Locally");
    await chat.say("/board-papers read", { model: "In-house", file_ids: [file.id] });

    const refusal = {
      status: 403,
      code: "tier_below_minimum",
      detail: expect.stringMatching(/Board papers requires .* tier 2 .* You can use In-house\./),
    };
    expect((await chat.say("No skill now", { model: "scripted" })).body).toMatchObject(refusal);
    expect((await me.post(`/chats/${chat.id}/retry`)).body).toMatchObject(refusal);
    await me.must("PATCH", `/chats/${chat.id}`, { minimum_inference_tier: 5 });
    expect((await chat.say("Loosened?")).body).toMatchObject(refusal);
    expect(cloud.requests).toEqual([]);
    expect(await chat.receipts("error")).toMatchObject(Array(3).fill({ sent: false }));

    local.reply("Again");
    expect((await me.post(`/chats/${chat.id}/retry`, { model: "In-house" })).status).toBe(200);
  });

  test("a skill's floor holds even if its message was refused for something else", async () => {
    await me.newSkill(
      sourceOf("needy", "inputs: { required: [x] }\nlq_ai: { minimum_inference_tier: 1 }"),
    );
    const chat = await chatOf(me);
    expect((await chat.say("/needy PRIVILEGED")).body.code).toBe("skill_input_missing");
    expect((await chat.say("Never mind")).body.code).toBe("tier_below_minimum");
    expect(cloud.requests).toEqual([]);
  });

  test("a floor that is tightened during an answer stops its next request", async () => {
    const { id } = await me.newSkill({ files: [{ path: "references/a.md", content: "A" }] });
    const calls = [{ name: "skill_reference_read", input: { path: "references/a.md" } }];
    cloud.reply(() => ({ steps: ["Looking.", setRules({ minimum_inference_tier: 1 })], calls }));
    const { body } = await (await chatOf(me)).say("Hi", { attached_skills: [{ id }] });
    expect(body).toMatchObject({
      status: 403,
      detail: expect.stringMatching(/^Nothing more was sent/),
    });
    expect(cloud.requests).toHaveLength(1);
  });

  test("a skill that becomes stricter binds the chats that have used it", async () => {
    const { id } = await me.newSkill();
    const chat = await chatOf(me);
    cloud.reply("Done");
    await chat.say("Hi", { attached_skills: [{ id }] });
    await me.must("PATCH", `/user-skills/${id}`, {
      frontmatter_extra: { minimum_inference_tier: 1 },
    });
    expect((await chat.say("More")).body.code).toBe("tier_below_minimum");
  });

  test("the operator and the chat's author can each set a floor", async () => {
    const own = await chatOf(me, { minimum_inference_tier: 3 });
    expect((await own.say("Hi")).body.detail).toMatch(/Your setting for this chat requires/);
    await setRules({ minimum_inference_tier: 3 });
    expect((await (await chatOf(me)).say("Hi")).body.detail).toMatch(/The firm’s policy requires/);
    expect(cloud.requests).toEqual([]);
  });

  test("a chat keeps its model through a rename, and never drifts to another", async () => {
    const { id } = await add();
    await setRules({ default_model_id: id });
    const chat = await chatOf(me);
    ["One", "Two"].forEach(local.reply);
    await chat.say("Hi");
    await admin.must("PATCH", `/admin/models/${id}`, { name: "Basement" });
    expect((await chat.say("More")).body.message).toMatchObject({ model: "Basement", tier: 1 });

    await admin.must("DELETE", `/admin/models/${id}`);
    expect((await chat.say("Still there?")).body.detail).toBe("Basement is no longer connected.");
    expect(cloud.requests).toEqual([]);
    expect(await actionsOn(id)).toEqual(["model.added", "model.updated", "model.removed"]);
  });
});

describe("prices", () => {
  test("a price gives each answer a cost", async () => {
    await add({ input_price: 2, output_price: 10 });
    local.reply("Done");
    const chat = await chatOf(me);
    await chat.say("Hi", { model: "In-house" });
    expect(await chat.receipts("inference")).toMatchObject([{ cost_usd: (11 * 2 + 7 * 10) / 1e6 }]);
  });
});

describe("keys", () => {
  test("are in no reply, event or row, and outlast an edit", async () => {
    const added = await add();
    const edited = await admin.must("PATCH", `/admin/models/${added.id}`, { tier: 2 });
    const everywhere = [
      added,
      edited,
      await admin.must("GET", "/admin/models"),
      await me.must("GET", "/models"),
      await eventsOf(added.id),
      await database().model.findMany(),
    ];
    expect(JSON.stringify(everywhere)).not.toMatch(/fictional-(stored-)?key/);

    local.reply("Hello");
    expect((await admin.post("/admin/models/test", { model_id: added.id })).body.ok).toBe(true);
    expect(local.requests[0]!.headers.authorization).toBe(`Bearer ${KEY}`);
  });

  test("do not follow a model to another address", async () => {
    const { id } = await add();
    const moved = { ...CONNECTION, base_url: cloud.url, api_key: undefined };
    const attempts = [
      await admin.patch(`/admin/models/${id}`, moved),
      await admin.post("/admin/models/test", { model_id: id, connection: moved }),
    ];
    expect(attempts.map(({ body }) => body.errors[0].field)).toEqual(["api_key", "api_key"]);
    expect(cloud.requests).toEqual([]);
  });

  test("must be entered again under another secret", async () => {
    await add();
    vi.stubEnv("DESKBOOK_SECRET", "another fictional secret");
    expect((await admin.get("/admin/models")).body.items[1].key).toBe("lost");
  });
});

test("only an admin sees or changes models and rules", async () => {
  const { id } = await add();
  const attempts = await Promise.all([
    me.get("/admin/models"),
    me.post("/admin/models", { ...CONNECTION, name: "Mine", tier: 1, context_tokens: 4096 }),
    me.patch(`/admin/models/${id}`, { tier: 5 }),
    me.delete(`/admin/models/${id}`),
    me.post("/admin/models/test", { model_id: id }),
    me.get("/admin/settings"),
    me.patch("/admin/settings", { minimum_inference_tier: 5 }),
  ]);
  expect(attempts.map(({ status }) => status)).toEqual(Array(7).fill(403));
  expect((await me.get("/models")).body.items[1]).toMatchObject({ name: "In-house", tier: 1 });
});
