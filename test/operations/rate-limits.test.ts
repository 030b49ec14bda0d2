import { expect, onTestFinished, test, vi } from "vitest";
import { admin } from "./deployment";
import { chatOf, model, sourceOf } from "./scripted-chat";

test("a person's model calls are limited across their credentials, for a minute", async () => {
  vi.stubEnv("DESKBOOK_MODEL_CALLS_PER_MINUTE", "3");
  const me = await admin.newPerson();
  const clients = [me, me, me, await me.newToken(), await me.newToken()];
  const chats = await Promise.all(clients.map((client) => chatOf(client)));
  clients.forEach(() => model.reply("Fine"));

  const replies = await Promise.all(chats.map((chat) => chat.say("Hello")));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 429, 429]);
  expect(model.requests).toHaveLength(3);
  expect((await (await chatOf(admin)).say("Hello")).status).toBe(200);

  vi.setSystemTime(Date.now() + 61_000);
  onTestFinished(() => void vi.useRealTimers());
  expect((await chats[0]!.say("Hello")).status).toBe(200);
});

test("so are imports, and the refusal is recorded", async () => {
  vi.stubEnv("DESKBOOK_IMPORTS_PER_MINUTE", "1");
  const me = await admin.newPerson();
  const files = { "SKILL.md": sourceOf("limited").source };
  expect((await me.upload(files)).status).toBe(200);
  const refused = await me.upload(files);

  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get("Retry-After"))).toBeLessThanOrEqual(60);
  const { items } = await admin.must("GET", `/admin/audit-log?user_id=${me.id}&limit=1`);
  expect(items).toMatchObject([{ action: "access.refused", details: { code: "rate_limited" } }]);
});
