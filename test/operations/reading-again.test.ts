import { expect, test } from "vitest";
import { READER_VERSION } from "@/lib/features/chat/documents/store-reading";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { database } from "@/lib/server/database";
import { unzip } from "@/test/support/zip";
import { whenEnded } from "./background";
import { actionsOn, admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();
const ONCE = "The price is 4,750,000 dollars. Rent is due monthly.";
const NOW = "The price is [redacted] dollars. Rent is due monthly.";
const sent = () => JSON.stringify(model.requests.map(({ body }) => body));

/** As if an older reader had made its stored text, and today's makes something else of its file. */
function outdate(id: string, file?: string | Uint8Array) {
  const bytes = file === undefined ? undefined : Buffer.from(file);
  return database().document.update({ where: { id }, data: { readerVersion: 0, bytes } });
}

async function answeredAbout(text: string, answer: string) {
  const [file, chat] = [await me.attach("Deal.txt", text), await chatOf(me)];
  model.reply(answer);
  const { message } = (await chat.say("What does it say?", { file_ids: [file.id] })).body;
  model.reset();
  model.always({ steps: ['It says "Rent is due monthly".'] });
  return { file, chat, message };
}

async function passageOf({ file_id, passage, reading }: Record<string, never>) {
  const query = new URLSearchParams({ ...(passage as object), ...(reading && { reading }) });
  return (await me.must("GET", `/files/${file_id}/passage?${query}`)).passage;
}

test("blacked-out text reaches no model again, and old and new quotations each open their own text", async () => {
  const { file, chat, message } = await answeredAbout(ONCE, 'It is "4,750,000 dollars".');
  const receipts = await chat.receipts("document");
  await outdate(file.id, NOW);

  const later = (await chat.say("And the rent?")).body.message;
  expect(later.notices).toEqual([expect.stringContaining("not sent some earlier answers")]);
  expect((await chat.messages())[1]).toEqual(expect.objectContaining(message));
  expect((await chat.receipts("document"))[0]).toEqual(receipts[0]);
  expect(await passageOf(message.citations[0])).toBe("4,750,000 dollars");
  expect(await passageOf(later.citations[0])).toBe("Rent is due monthly");
  expect(await actionsOn(file.id)).toEqual(["file.uploaded", "file.read"]);

  await chat.say("Thank you.");
  expect(JSON.stringify(model.requests.at(-1)!.body.messages.at(-2))).toContain("Rent is due");
  await me.post("/captures", { chat_id: chat.id, message_id: message.id });
  expect(model.requests.length).toBeGreaterThan(2);
  expect(sent()).toContain(NOW);
  expect(sent()).not.toContain("4,750,000");
});

test("earlier answers are still sent if nothing was blacked out", async () => {
  const { file, chat } = await answeredAbout("Rent is 3060.", "An earlier answer.");
  await outdate(file.id, "Rent is 60.");
  expect((await chat.say("More")).body.message.notices).toEqual([]);
  expect(sent()).toMatch(/Rent is 60.*An earlier answer/);
});

test.each<[string, (id: string, skill: string) => Promise<unknown>]>([
  [
    "a trial",
    async (id, skill) =>
      (await me.raw("POST", `/skills/${skill}/try`, JSON.stringify({ file_ids: [id] }))).text(),
  ],
  ["a playbook", (file_id) => me.post("/captures", { file_id })],
  [
    "a table",
    async (id, skill_name) => {
      const table = await me.must("POST", "/tabular/execute", { skill_name, document_ids: [id] });
      await whenEnded(me, `/tabular/executions/${table.id}`);
    },
  ],
  [
    "a calibration",
    async (id, skill) => {
      const run = await me.must("POST", `/user-skills/${skill}/calibrations`, { file_ids: [id] });
      await whenEnded(me, `/test-runs/${run.id}`);
    },
  ],
])("%s is sent the new reading", async (_name, use) => {
  const file = await me.attach("Deal.txt", ONCE);
  await outdate(file.id, NOW);
  model.always({ steps: ['{"found": false}'] });
  await use(file.id, (await me.newSkill()).id);
  expect(sent()).toContain(NOW);
  expect(sent()).not.toContain("4,750,000");
});

test("two windows read it once, and a text that has not changed is not copied", async () => {
  const [same, changed] = [await me.attach("a.txt", ONCE), await me.attach("b.txt", ONCE)];
  await Promise.all([outdate(same.id), outdate(changed.id, NOW)]);
  const ids = [same.id, changed.id];
  const read = await Promise.all([...ids, ...ids].map((id) => me.must("GET", `/files/${id}`)));
  expect(read.map(({ text }) => text)).toEqual([ONCE, NOW, ONCE, NOW]);
  const where = { id: { in: ids }, readerVersion: READER_VERSION };
  const stored = await database().document.findMany({
    where,
    include: { earlierReadings: true },
    orderBy: { name: "asc" },
  });
  expect(stored.map(({ earlierReadings }) => earlierReadings.length)).toEqual([0, 1]);

  await me.must("DELETE", `/files/${changed.id}`);
  expect(await database().earlierReading.count({ where: { documentId: changed.id } })).toBe(0);
});

test("a stored file that is now refused says why wherever it is used, and loses nothing", async () => {
  const { file, chat, message } = await answeredAbout(ONCE, 'It is "4,750,000 dollars".');
  const bytes = Buffer.from("%PDF-1.7\nnothing more");
  await outdate(file.id, bytes);

  const other = await me.attach("Other.txt", "Nothing here.");
  model.always({ steps: ['{"found": false}'] });
  const input = { skill_name: (await me.newSkill()).id, document_ids: [file.id, other.id] };
  const { id } = await me.must("POST", "/tabular/execute", input);
  const { results } = await whenEnded(me, `/tabular/executions/${id}`);
  expect(results.rows.map(({ cells }: never) => cells["Example Skill"])).toMatchObject([
    { status: "failed", error: expect.stringContaining("is damaged") },
    { status: "not_found" },
  ]);

  const { notices } = (await chat.say("More")).body.message;
  expect(notices[0]).toMatch(/“Deal.txt” was not sent.*is damaged/);
  expect((await chat.say("Again", { file_ids: [file.id] })).body.code).toBe("document_unreadable");
  expect(sent()).not.toContain("4,750,000");
  expect(await me.must("GET", `/files/${file.id}`)).toMatchObject({ status: "failed", text: null });
  expect(await passageOf(message.citations[0])).toBe("4,750,000 dollars");
  const mine = await unzip(
    Buffer.from(await (await me.raw("GET", "/users/me/export")).arrayBuffer()),
  );
  expect(mine[`documents/${file.id}/Deal.txt`]).toEqual(bytes);
});

test("a redline from before can still be reworded and downloaded, and other kinds say why they have none", async () => {
  const skill = await me.newSkill({ frontmatter_extra: { output_format: "redline" } });
  const change = { find: "monthly", replace: "yearly", reason: "Cash.", severity: "minor" };
  model.always({ steps: [JSON.stringify({ summary: "One change.", changes: [change] })] });
  async function redline({ id }: { id: string }) {
    const asked = { file_ids: [id], attached_skills: [{ id: skill.id }] };
    return (await (await chatOf(me)).say("Mark it up", asked)).body.message;
  }

  const word = await me.attach("Lease.docx", await buildDocx(["Rent is due monthly."]));
  const { id } = await redline(word);
  await database().document.update({
    where: { id: word.id },
    data: { readerVersion: 0, text: "1. Rent is due monthly." },
  });
  await me.must("GET", `/files/${word.id}`);
  await me.must("PUT", `/messages/${id}/wording`, { change: 0, replace: "weekly" });
  expect((await me.raw("GET", `/messages/${id}/export?format=docx`)).status).toBe(200);

  const { redline: none } = await redline(await me.attach("Lease.txt", NOW));
  expect(none.unavailable).toContain("Only a .docx file can be redlined, and “Lease.txt” is not");
});
