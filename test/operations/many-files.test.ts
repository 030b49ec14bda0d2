import { expect, onTestFinished, test, vi } from "vitest";
import { database } from "@/lib/server/database";
import { emailWith } from "@/test/support/email";
import { zipOf } from "@/test/support/zip";
import { admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const me = await admin.newPerson();
const BROKEN = "%PDF-1.7\nnothing more";

async function linesOf(response: Response) {
  const text = await response.text();
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const addAttachments = async (id: string, body = {}) =>
  linesOf(await me.raw("POST", `/files/${id}/attachments`, JSON.stringify(body)));

test("a zip gives a document for each file, under its matter, and names the one that cannot be read", async () => {
  const matter = await me.must("POST", "/matters", { name: "Leases", minimum_inference_tier: 2 });
  const zip = await zipOf({
    "Leases/North/Lease.txt": "The rent is 900.",
    "Leases/Notice.pdf": BROKEN,
    "Leases/South/Lease.txt": "The rent is 700.",
    "Leases/.DS_Store": "junk",
  });
  const under = { matter: { id: matter.id }, minimum_inference_tier: 2 };
  const path = `/files/zips?matter_id=${matter.id}`;
  expect(await linesOf(await me.sendFiles(path, { "Leases.zip": zip }))).toMatchObject([
    { error: null, document: { name: "North – Lease.txt", ...under } },
    { error: expect.stringContaining("“Notice.pdf” is damaged"), document: null },
    { error: null, document: { name: "South – Lease.txt", ...under } },
  ]);
  const cut = await me.sendFiles(path, { "Leases.zip": zip.subarray(0, 100) });
  expect(await linesOf(cut)).toMatchObject([{ error: expect.stringContaining("is damaged") }]);
});

test("with reuse, a file that is sent again is stored once, unless it differs or has been used", async () => {
  const send = async (query: string, text = "The rent is 500.", person = me) =>
    (await (await person.sendFiles(`/files?${query}`, { "Twice.txt": text })).json()).id;
  const first = await send("reuse=true");
  expect(await send("reuse=true")).toBe(first);
  const zip = await zipOf({ "Twice.txt": "The rent is 500." });
  const [line] = await linesOf(await me.sendFiles("/files/zips?reuse=true", { "A.zip": zip }));
  expect(line.document.id).toBe(first);

  const others = [
    await send("reuse=true&minimum_inference_tier=1"),
    await send("reuse=true", "The rent is 600."),
    await send("reuse=true", undefined, await admin.newPerson()),
  ];
  model.reply("It is 500.");
  await (await chatOf(me)).say("What is the rent?", { file_ids: [first] });
  others.push(await send("reuse=true"), await send(""));
  expect(new Set([first, ...others]).size).toBe(6);
});

test("past the limit on uploads, the rest of a zip waits for the next minute", async () => {
  const person = await admin.newPerson();
  vi.stubEnv("DESKBOOK_IMPORTS_PER_MINUTE", "2");
  onTestFinished(() => void vi.unstubAllEnvs());
  const zip = await zipOf({ "a.txt": "A", "b.txt": "B" });
  const response = await person.sendFiles("/files/zips", { "Two.zip": zip });
  const resetsAt = new Date(Date.now() + 1500);
  const where = { key: `imports:${person.id}` };
  await database().rateCounter.update({ where, data: { resetsAt } });

  const lines = await linesOf(response);
  expect(lines.map(({ document }) => document.name)).toEqual(["a.txt", "b.txt"]);
  const last = await database().document.findUniqueOrThrow({ where: { id: lines[1].document.id } });
  expect(last.createdAt >= resetsAt).toBe(true);
});

test("attachments take their email's tier, chat and matter, follow it, and are added only once", async () => {
  const matter = await me.must("POST", "/matters", { name: "Mail", minimum_inference_tier: 3 });
  const chat = await me.must("POST", "/chats", { matter_id: matter.id });
  const schedules = await zipOf({ "One.txt": "First.", "Two.txt": "Second." });
  const file = emailWith({
    "Lease.txt": "The rent is 900.",
    "Plan.pdf": BROKEN,
    "More.zip": schedules,
  });
  const email = await (
    await me.sendFiles(`/files?chat_id=${chat.id}`, { "Offer.eml": file })
  ).json();
  expect(email.attachments).toMatchObject([
    { name: "Lease.txt" },
    { name: "Plan.pdf" },
    { name: "More.zip" },
  ]);

  const [[{ document: lease }], all] = await Promise.all([
    addAttachments(email.id, { positions: [0] }),
    addAttachments(email.id),
  ]);
  expect(all).toMatchObject([
    { document: { id: lease.id, came_with: { file_id: email.id, position: 0 } } },
    { name: "Plan.pdf", document: null },
    { document: { name: "One.txt" } },
    { document: { name: "Two.txt" } },
  ]);
  const inherited = { chatId: chat.id, matterId: matter.id, tierFloor: 3 };
  expect(await database().document.count({ where: { emailId: email.id, ...inherited } })).toBe(3);
  expect(await addAttachments(email.id, { positions: [3] })).toMatchObject([
    { code: "no_such_item" },
  ]);

  await me.must("PUT", `/files/${email.id}/tier`, { minimum_inference_tier: 1, seen_tier: 3 });
  await me.must("DELETE", `/files/${email.id}`);
  expect(await me.must("GET", `/files/${lease.id}`)).toMatchObject({
    minimum_inference_tier: 1,
    text: "The rent is 900.",
    came_with: null,
  });
});
