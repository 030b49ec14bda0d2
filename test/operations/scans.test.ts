import { parse } from "csv-parse/sync";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { startJobs } from "@/lib/features/workflows/deployment/start-jobs";
import { extractText } from "@/lib/formats/document-text";
import { buildPdf, SCANNED_PAGE } from "@/lib/formats/document-text/testing";
import { database } from "@/lib/server/database";
import * as extraction from "@/lib/server/workers/extract-in-background";
import * as scans from "@/lib/server/workers/scan-in-background";
import type { ApiClient } from "@/test/support/api-client";
import { gate } from "@/test/support/scripted-model";
import { actionsOn, admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

// Recognition itself is scripted here. lib/server/workers tests the real thing.

const engine = {
  pagesRead: [] as number[],
  doubtful: [] as number[],
  pause: undefined as { before: number; until: Promise<void> } | undefined,
};

vi.spyOn(scans, "recogniseInBackground").mockImplementation(async function* (_, pages, signal) {
  for (const page of pages) {
    if (engine.pause?.before === page) {
      const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
      await Promise.race([engine.pause.until, stopped]);
    }
    signal.throwIfAborted();
    engine.pagesRead.push(page);
    yield { page, text: `Fee ${page} is due.`, doubtful: engine.doubtful.includes(page) };
  }
});

// Starting a process for each of these many small files would take most of the time.
vi.spyOn(extraction, "extractInBackground").mockImplementation(extractText);

let stopJobs = startJobs();
afterAll(() => stopJobs());
beforeEach(() => void Object.assign(engine, { pagesRead: [], doubtful: [], pause: undefined }));

const me = await admin.newPerson();
const skill = await me.newSkill();
const scanOf = (pages: number) => buildPdf(Array.from({ length: pages }, () => SCANNED_PAGE));

function until(path: string, expected: object, person = me) {
  return vi.waitFor(
    async () => {
      const body = await person.must("GET", path);
      expect(body).toMatchObject(expected);
      return body;
    },
    { timeout: 40_000, interval: 50 },
  );
}

/** A scan whose first page is done, and whose second waits to be let through. */
async function halfRead(pages = 3, person: ApiClient = me, query = "") {
  const { passed, open } = gate();
  engine.pause = { before: 2, until: passed };
  const response = await person.sendFiles(`/files${query}`, { "Lease.pdf": scanOf(pages) });
  expect(response.status).toBe(202);
  const { id, status } = await response.json();
  expect(status).toBe("pending");
  const path = `/files/${id}`;
  await until(path, { status: "running", progress: { done: 1, total: pages }, text: null }, person);
  return { id, path, open };
}

test("nothing can use a scan until it is whole, and a restart repeats no page", async () => {
  const { id, path, open } = await halfRead();
  const chat = await chatOf(me);
  const uses = await Promise.all([
    chat.say("Read it", { file_ids: [id] }),
    me.get(`${path}/text`),
    me.post(`/skills/${skill.id}/try`, { file_ids: [id] }),
    me.post("/captures", { file_id: id }),
    me.post("/tabular/execute", { skill_name: skill.id, document_ids: [id] }),
    me.post(`/user-skills/${skill.id}/calibrations`, { file_ids: [id] }),
  ]);
  expect(uses.map(({ body }) => body.code)).toEqual(uses.map(() => "document_not_ready"));
  expect((await me.get(`${path}/passage?from=0&to=9`)).status).toBe(404);
  expect(await chat.messages()).toEqual([]);
  expect(model.requests).toEqual([]);

  await stopJobs();
  open();
  stopJobs = startJobs();
  const { text } = await until(path, { status: "completed", scanned_pages: [1, 2, 3] });
  expect(text).toMatch(/recognised[^]*Fee 1 is due[^]*Fee 2 is due[^]*Fee 3 is due/);
  expect(engine.pagesRead).toEqual([1, 2, 3]);
  expect(await database().recognisedPage.count({ where: { documentId: id } })).toBe(0);
});

test("cancelling keeps the pages so far, and each step is safe to repeat", async () => {
  const { id, path, open } = await halfRead();
  await me.must("POST", `${path}/cancel`);
  const cancelled = { status: "failed", error: "Reading it was cancelled.", progress: { done: 1 } };
  expect(await me.must("POST", `${path}/cancel`)).toMatchObject(cancelled);
  open();
  await vi.waitUntil(async () => (await database().job.count()) === 0, 10_000);
  expect(await me.must("GET", path)).toMatchObject(cancelled);

  engine.pagesRead = [];
  await Promise.all([me.must("POST", `${path}/resume`), me.must("POST", `${path}/resume`)]);
  await until(path, { status: "completed" });
  expect(engine.pagesRead).toEqual([2, 3]);
  expect(await me.must("POST", `${path}/cancel`)).toMatchObject({ status: "completed" });
  expect(await actionsOn(id)).toEqual([
    "file.uploaded",
    "file.reading_cancelled",
    "file.reading_resumed",
    "file.read",
  ]);
});

test("a person's scans share one job, which a short one gets through first and a deletion does not stop", async () => {
  const chat = await chatOf(me, { minimum_inference_tier: 2 });
  const gone = await halfRead();
  const long = await me.sendFiles(`/files?chat_id=${chat.id}`, { "Bundle.pdf": scanOf(10) });
  await me.attach("Letter.pdf", scanOf(1));
  expect(await database().job.count()).toBe(1);

  await me.must("DELETE", gone.path);
  await me.must("DELETE", `/chats/${chat.id}`);
  engine.pagesRead = [];
  gone.open();
  await until(`/files/${(await long.json()).id}`, {
    status: "completed",
    minimum_inference_tier: 2,
  });
  expect(engine.pagesRead).toEqual([2, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  expect(await database().recognisedPage.count()).toBe(0);
});

test("reading stops for someone who has been deactivated", async () => {
  const leaver = await admin.newPerson();
  const { id, open } = await halfRead(3, leaver);
  await admin.must("POST", `/admin/users/${leaver.id}/deactivate`, {});
  open();
  const stored = () => database().document.findUniqueOrThrow({ where: { id } });
  await vi.waitUntil(async () => (await stored()).status === "failed", 10_000);
  expect((await stored()).error).toContain("deactivated");
});

test("a stored PDF that turns out to have scanned pages holds its chat until they are read", async () => {
  const [file, chat] = [await me.attach("Mixed.pdf", "Page one alone."), await chatOf(me)];
  model.always({ steps: ["Noted."] });
  await chat.say("Read it", { file_ids: [file.id] });
  const bytes = Buffer.from(buildPdf(["A typed page of a fictional lease.", SCANNED_PAGE]));
  await database().document.update({ where: { id: file.id }, data: { readerVersion: 0, bytes } });
  const { passed, open } = gate();
  engine.pause = { before: 2, until: passed };

  expect((await chat.say("And the fee?")).body.code).toBe("document_not_ready");
  expect(model.requests).toHaveLength(1);
  open();
  await until(`/files/${file.id}`, { status: "completed" });
  await me.must("POST", `/chats/${chat.id}/retry`, {});
  expect(JSON.stringify(model.requests[1]!.body)).toMatch(/Fee 2 is due.*And the fee\?/);
});

test("a poorly recognised page makes no answer, quotation or cell sure that something is absent", async () => {
  const clear = await me.attach("Clear.pdf", scanOf(1));
  engine.doubtful = [2];
  const faint = await me.attach("Faint.pdf", scanOf(2));
  await until(`/files/${faint.id}`, { status: "completed", doubtful_pages: [2] });

  model.reply('It says "Fee 2 is due", and not "Fees are capped".');
  const { message } = (await (await chatOf(me)).say("Go", { file_ids: [faint.id] })).body;
  expect(message.citations).toMatchObject([
    { verified: true, scanned_page: 2 },
    { verified: false, scans: [{ file_id: faint.id }] },
  ]);
  expect(JSON.stringify(model.requests[0]!.body)).toContain("never say that something is absent");
  const doubt = /page 2 of “Faint.pdf”, so something that is said to be absent may be there/;
  expect(message.notices).toEqual([expect.stringMatching(doubt)]);
  const report = await me.raw("GET", `/messages/${message.id}/export?format=docx`);
  const { text } = await extractText(Buffer.from(await report.arrayBuffer()), "a.docx");
  expect(text).toMatch(doubt);
  expect(text).toContain("the scan may have been misread");

  model.always({ steps: ['{"found": false}'] });
  const input = { skill_name: skill.id, document_ids: [clear.id, faint.id] };
  const path = `/tabular/executions/${(await me.must("POST", "/tabular/execute", input)).id}`;
  await until(path, { status: "completed", progress: { done: 2, failed: 0, total: 2 } });
  const [, first, second] = parse(await (await me.raw("GET", `${path}/export?format=csv`)).text(), {
    bom: true,
  });
  expect([first, second]).toEqual([
    ["Clear.pdf", "Not found", ""],
    [
      "Faint.pdf (hard to read: page 2)",
      "Unsure. No answer was found, but the scan is hard to read on page 2.",
      "",
    ],
  ]);

  const picture = await me.raw("GET", `/files/${faint.id}/pages/2`);
  expect(picture.headers.get("Content-Type")).toBe("image/jpeg");
  expect(Buffer.from(await picture.arrayBuffer()).toString("hex", 0, 3)).toBe("ffd8ff");
  expect((await me.get(`/files/${faint.id}/pages/3`)).body.code).toBe("page_not_scanned");
});

test("a scan with too many pages is refused before any is read", async () => {
  const response = await me.sendFiles("/files", { "Archive.pdf": scanOf(2001) });
  expect(await response.json()).toMatchObject({
    code: "document_too_large",
    detail: expect.stringContaining("the limit is 2,000"),
  });
});
