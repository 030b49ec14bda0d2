import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { hashEvent } from "@/lib/server/audit/hash";
import { database } from "@/lib/server/database";
import { recordRefusal } from "@/lib/server/operation/record-refusal";
import { deriveKey } from "@/lib/server/secrets";
import type { ApiClient } from "@/test/support/api-client";
import { admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const db = database();
const me = await admin.newPerson();
const auditor = await admin.newPerson("Example Auditor", "auditor");

/** Everything that the log gives a reader, through each door. */
async function logAsReadBy(reader: ApiClient): Promise<string> {
  const paths = ["?limit=200", "/export?format=csv", "/export?format=jsonl"];
  const replies = await Promise.all(paths.map((to) => reader.raw("GET", `/admin/audit-log${to}`)));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
  return (await Promise.all(replies.map((reply) => reply.text()))).join();
}

/** As the first release wrote an event: with names, under the hash. */
async function appendReleasedEvent(skillId: string, details: Record<string, string>) {
  const head = await db.auditHead.findFirstOrThrow();
  const event = {
    seq: head.seq + 1n,
    id: randomUUID(),
    timestamp: new Date(),
    userId: me.id,
    action: "user_skill.created",
    resourceType: "user_skill",
    resourceId: skillId,
    requestId: "test",
    details,
  };
  const hash = hashEvent(deriveKey("audit-chain"), head.hash, event);
  await db.auditEvent.create({ data: { ...event, hash } });
  await db.auditHead.update({ where: { id: head.id }, data: { seq: event.seq, hash } });
}

test("no event stores a skill's name, and an auditor's receipts hide a private one", async () => {
  const skill = await me.newSkill({ slug: "zebra-deal", slash_alias: "/zebra" });
  const fork = await me.must("POST", `/skills/${skill.id}/fork`, {});
  await me.must("PATCH", `/user-skills/${skill.id}`, { body: "Changed." });
  await me.raw("GET", `/skills/${skill.id}/export`);
  await me.must("DELETE", `/user-skills/${fork.id}`);
  const caller = { actor: null, requestId: "test", target: "/skills/zebra-deal/edit" };
  await recordRefusal(caller, { status: 404, code: "not_found", detail: "" }, {});
  model.reply("Done.");
  const chat = await chatOf(me);
  await chat.say("/zebra Go");

  const stored = await db.auditEvent.findMany({ select: { details: true } });
  expect(JSON.stringify(stored)).not.toContain("zebra");
  expect(await logAsReadBy(auditor)).not.toContain("zebra");

  const receipts = async () =>
    JSON.stringify(await auditor.must("GET", `/chats/${chat.id}/receipts`));
  expect(await chat.receipts("skill")).toMatchObject([{ skill_name: "zebra-deal" }]);
  expect(await receipts()).not.toContain("zebra");
  await me.share(skill, auditor.asGrantee);
  expect(await receipts()).toContain("zebra-deal");
  expect(await logAsReadBy(auditor)).toContain("zebra-deal");
  expect(await logAsReadBy(admin)).not.toContain("zebra");
});

test("a name in a released event is never shown, and the chain still verifies", async () => {
  const skill = await me.newSkill({ slug: "neutral-name" });
  await appendReleasedEvent(skill.id, {
    slug: "okapi",
    slash_alias: "/okapi",
    forked_from: "okapi",
  });
  expect(await logAsReadBy(admin)).not.toMatch(/okapi|neutral-name/);

  await me.share(skill, { type: "everyone" });
  const log = await logAsReadBy(admin);
  expect(log).toContain("neutral-name");
  expect(log).not.toContain("okapi");
  expect(await admin.must("POST", "/admin/audit-log/verify")).toMatchObject({ ok: true });
});
