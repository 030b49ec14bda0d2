import { expect, test, vi } from "vitest";
import { database } from "@/lib/server/database";
import { gate } from "@/test/support/scripted-model";
import { actionsOn, admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();

/** The tables in which a text appears, as text or among a file's bytes. */
async function tablesHolding(text: string): Promise<string[]> {
  const db = database();
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' ORDER BY 1`;
  const holding = [];
  for (const { name } of tables) {
    const rows = await db.$executeRawUnsafe(
      `SELECT FROM "${name}" t WHERE strpos(t::text, $1) > 0 OR strpos(t::text, $2) > 0`,
      text,
      Buffer.from(text).toString("hex"),
    );
    if (rows > 0) holding.push(name);
  }
  return holding;
}

test("a deleted chat leaves no text anywhere, and the chain still verifies", async () => {
  const skill = await me.newSkill();
  const [own, common] = [await me.attach("Zebra.txt", "Zebra"), await me.attach("b.txt", "B")];
  const [chat, other] = [await chatOf(me), await chatOf(me)];
  model.reply("About Zebra");
  await chat.say(`/${skill.slug} Zebra`, { file_ids: [own.id, common.id] });
  model.reply("Fine");
  await other.say("And this?", { file_ids: [common.id] });
  expect(await tablesHolding("Zebra")).toEqual(["chats", "documents", "messages", "receipts"]);

  await me.must("DELETE", `/chats/${chat.id}`);

  expect(await tablesHolding("Zebra")).toEqual([]);
  expect((await me.must("GET", "/files")).items).toMatchObject([
    { id: common.id, chats: [{ id: other.id }] },
  ]);
  expect(await actionsOn(chat.id)).toEqual(["chat.created", "chat.message_sent", "chat.deleted"]);
  expect(await actionsOn(own.id)).toEqual(["file.uploaded", "file.deleted"]);
  expect(await admin.must("POST", "/admin/audit-log/verify")).toMatchObject({ ok: true });
});

test("a document takes the chats that quote it, but only when told to", async () => {
  const { id } = await me.attach("a.txt", "Okapi");
  const chat = await chatOf(me);
  model.reply("It says Okapi");
  await chat.say("Read it", { file_ids: [id] });

  expect((await me.delete(`/files/${id}`)).body.code).toBe("document_in_use");
  await me.must("DELETE", `/files/${id}?with_chats=true`);
  expect(await tablesHolding("Okapi")).toEqual([]);
});

test("a chat is not deleted from under an answer", async () => {
  const chat = await chatOf(me);
  const { passed, open } = gate();
  model.reply({ steps: ["One", passed] });
  const answered = chat.say("Go");
  await vi.waitUntil(() => model.requests.length > 0, 30_000);

  expect((await me.delete(`/chats/${chat.id}`)).body.code).toBe("answer_in_progress");
  open();
  expect((await answered).status).toBe(200);
});

test("a skill outlives its chat, and its first share still hides what it used to say", async () => {
  const chat = await chatOf(me);
  model.reply("An answer");
  const { body } = await chat.say("Go");
  const skill = await me.newSkill({ source_message_id: body.message.id, body: "For Zorvex Ltd" });
  await me.must("DELETE", `/chats/${chat.id}`);
  const fork = await me.must("POST", `/skills/${skill.id}/fork`, {});

  for (const copy of [skill, fork]) {
    await me.must("PATCH", `/user-skills/${copy.id}`, { body: "For the client" });
    await me.share(copy, admin.asGrantee, "editor");
    const read = (revision: number) =>
      admin.get(`/skills/${copy.id}/file?path=SKILL.md&revision=${revision}`);
    expect([(await read(1)).status, (await read(2)).status]).toEqual([404, 200]);
  }
});
