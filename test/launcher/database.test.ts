import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ApiClient } from "@/test/support/api-client";
import { NEEDS_PGBOUNCER, startPgBouncer, startTlsPostgres } from "@/test/support/database-routes";
import { npmStart, runDeskbook } from "@/test/support/launch";
import {
  createDatabase,
  query,
  startThrowawayPostgres,
  withDatabase,
} from "@/test/support/postgres";

const ADMIN = { email: "partner@example.com", password: "a long and private phrase" };

const settingsFor = (url: string) => ({
  DATABASE_URL: url,
  DESKBOOK_SECRET: "a fictional secret for tests",
  DESKBOOK_ADMIN_EMAIL: ADMIN.email,
  DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
});

async function start(url: string) {
  const deskbook = npmStart(settingsFor(url));
  onTestFinished(deskbook.stop);
  return new ApiClient(await deskbook.ready()).signIn(ADMIN);
}

/** Saves in one database, and finds it again in another, with neither of them in UTC. */
async function saveBackUpAndRestore(serverUrl: string, route: (url: string) => string) {
  async function databaseIn(zone: string): Promise<string> {
    const url = await createDatabase(serverUrl);
    const alter = `alter database ${new URL(url).pathname.slice(1)} set`;
    await query(
      withDatabase(serverUrl, "postgres"),
      `${alter} timezone = '${zone}'; ${alter} datestyle = 'SQL, DMY'`,
    );
    return url;
  }
  const [source, target] = [await databaseIn("Asia/Tokyo"), await databaseIn("America/Denver")];
  const folder = await mkdtemp(path.join(tmpdir(), "deskbook-backup-"));
  onTestFinished(() => rm(folder, { recursive: true }));

  const before = new Date().toISOString();
  const admin = await start(route(source));
  const { id } = await admin.newSkill();
  const saved = await admin.must("GET", `/user-skills/${id}`);
  const [stored] = await query(
    `${source}?sslmode=prefer`,
    `select created_at between '${before}' and now() as on_time from skills where id = '${id}'`,
  );
  expect(stored).toEqual({ on_time: true });

  await runDeskbook(["backup", "monday.gz"], settingsFor(route(source)), folder);
  await runDeskbook(["restore", "monday.gz"], settingsFor(route(target)), folder);
  const restored = await start(route(target));
  expect(await restored.must("GET", `/user-skills/${id}`)).toEqual(saved);
  expect(await runDeskbook(["reset-password", ADMIN.email], settingsFor(route(target)))).toMatch(
    "It works once",
  );
  expect(await restored.must("POST", "/admin/audit-log/verify")).toMatchObject({ ok: true });
}

test("Deskbook works through PgBouncer, with Prisma's URL", NEEDS_PGBOUNCER, async () => {
  const server = await startThrowawayPostgres();
  onTestFinished(server.stop);
  const pooler = await startPgBouncer(server.url, "session");
  onTestFinished(pooler.stop);
  const parameters = "schema=public&pgbouncer=true&connection_limit=1&pool_timeout=20";
  await saveBackUpAndRestore(server.url, (url) => `${pooler.through(url)}?${parameters}`);
});

test("Deskbook works over TLS with a private authority, and refuses another's", async () => {
  const server = await startTlsPostgres();
  onTestFinished(server.stop);
  const verified = (url: string, authority: string) =>
    `${url.replace("127.0.0.1", "localhost")}?sslmode=verify-full&sslrootcert=${server.file(authority)}`;

  const refused = npmStart(settingsFor(verified(server.url, "other-ca.crt")));
  onTestFinished(refused.stop);
  expect(await refused.closed).toBe(1);
  expect(refused.output()).toMatch(/certificate of the database at localhost was refused: .+/);

  await (await start(`${server.url}?sslmode=require`)).newSkill();
  await saveBackUpAndRestore(server.url, (url) => verified(url, "ca.crt"));
});
