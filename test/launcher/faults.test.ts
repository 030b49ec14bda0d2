import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { openDatabaseLine } from "@/test/support/database-line";
import { npmStart } from "@/test/support/launch";
import { startThrowawayPostgres } from "@/test/support/postgres";
import { sessionCookie } from "@/test/support/session-cookie";
import { TEST_SECRET } from "@/test/support/template-database";

async function start() {
  const server = await startThrowawayPostgres();
  const line = await openDatabaseLine(server.url);
  const temporary = await mkdtemp(path.join(tmpdir(), "deskbook-test-"));
  onTestFinished(async () => {
    line.cut();
    await Promise.all([server.stop(), rm(temporary, { recursive: true })]);
  });
  const settings = {
    DATABASE_URL: line.url,
    DESKBOOK_SECRET: TEST_SECRET,
    DESKBOOK_ADMIN_EMAIL: ADMIN.email,
    DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
    TMPDIR: temporary,
  };
  const app = npmStart(settings);
  onTestFinished(app.stop);
  const url = await app.ready();
  return { app, url, line, settings, admin: await new ApiClient(url).signIn(ADMIN) };
}

test("in an outage, the browser is told why, and the log stays JSON with no error's text", async () => {
  const { app, url, line, admin } = await start();
  const { name, value } = await sessionCookie(admin);
  const open = (page: string) => fetch(url + page, { headers: { Cookie: `${name}=${value}` } });
  const banner = app.output();

  line.cut();
  expect(await (await open("/skills")).text()).toContain("database_unavailable");
  expect((await open(`/api/browser/answers/${admin.id}`)).status).toBe(503);
  await line.mend();
  expect((await open("/skills")).status).toBe(200);

  const logged = app.output().slice(banner.length).trim().split("\n");
  const messages = new Set(logged.map((text) => JSON.parse(text).msg));
  messages.delete("waiting for the database");
  expect([...messages]).toEqual(["database unavailable"]);
});

test("an upload that kill -9 cut off is removed at the next start", async () => {
  const { app, url, settings, admin } = await start();
  const uploads = async () =>
    (await readdir(settings.TMPDIR)).filter((name) => name.includes("-upload-"));
  const part = '--b\r\nContent-Disposition: form-data; name="file"; filename="a.txt"\r\n\r\nRent';
  const unfinished = fetch(`${url}/api/v1/files`, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${admin.token}`,
      "Content-Type": "multipart/form-data; boundary=b",
    },
    body: new ReadableStream({ start: (body) => body.enqueue(Buffer.from(part)) }),
    duplex: "half",
  } as RequestInit).catch(() => {});
  await vi.waitUntil(async () => (await uploads()).length === 1, 30_000);
  app.signalGroup("SIGKILL");
  await Promise.all([app.closed, unfinished]);
  const left = await uploads();
  expect(left).toHaveLength(1);
  // Until the system has reaped the killed process, its folder counts as in use.
  const maker = Number(/-(\d+)-upload-/.exec(left[0]!)![1]);
  await vi.waitFor(() => expect(() => process.kill(maker, 0)).toThrow(), 30_000);

  const next = npmStart(settings);
  onTestFinished(next.stop);
  await next.ready();
  expect(await uploads()).toEqual([]);
});
