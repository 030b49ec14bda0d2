import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { POST as handleRest } from "@/app/api/v1/[...path]/route";
import { listDrafts } from "@/lib/features/library/drafts/list-drafts";
import { prepareDeployment } from "@/lib/features/workflows/deployment/prepare-deployment";
import { authenticate } from "@/lib/server/access/actor";
import { closeDatabase, database } from "@/lib/server/database";
import { ADMIN, ApiClient, PASSWORD } from "@/test/support/api-client";
import { BLANK_SETTINGS } from "@/test/support/blank-settings";
import { createDatabase, migrate, query } from "@/test/support/postgres";
import { TEST_SECRET } from "@/test/support/template-database";

const RECORDINGS = "test/fixtures/recordings";
const anonymous = new ApiClient("https://deskbook.example.test", handleRest);

async function databaseAsRecorded(newest: string): Promise<string> {
  const folder = mkdtempSync(path.join(tmpdir(), "deskbook-migrations-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of readdirSync("prisma/migrations").filter((name) => name <= newest)) {
    cpSync(`prisma/migrations/${name}`, `${folder}/${name}`, { recursive: true });
  }
  const url = await createDatabase(process.env.TEST_TEMPLATE_URL!);
  await migrate(url, folder);
  const rows = readFileSync(`${RECORDINGS}/${newest}/rows.sql`, "utf8");
  const [{ tables }] = await query(
    url,
    `select string_agg(quote_ident(tablename), ', ') as tables from pg_tables
     where schemaname = 'public' and tablename <> '_prisma_migrations'`,
  );
  // A replica's session runs no triggers, and checks no foreign keys.
  await query(url, `set session_replication_role = replica; truncate ${tables}; ${rows}`);
  return url;
}

/** The recorded admin cannot see the recorded skill, so the log no longer gives them its names. */
function asAnsweredToday(path: string, body: object): object {
  if (!path.startsWith("/admin/audit-log")) return body;
  const names = ["slug", "slash_alias"];
  return JSON.parse(
    JSON.stringify(body, (key, value) => (names.includes(key) ? undefined : value)),
  );
}

async function upgrade(recording: string) {
  const url = await databaseAsRecorded(recording);
  Object.assign(process.env, BLANK_SETTINGS, {
    DATABASE_URL: url,
    DESKBOOK_SECRET: TEST_SECRET,
    DESKBOOK_LOG_LEVEL: "silent",
  });
  onTestFinished(closeDatabase);
  await migrate(url);
  await prepareDeployment();

  return JSON.parse(readFileSync(`${RECORDINGS}/${recording}/answers.json`, "utf8"));
}

test.each(readdirSync(RECORDINGS))("data stored at %s opens whole", async (recording) => {
  const answers = await upgrade(recording);
  const people: Record<string, ApiClient> = {};
  // The log is read first, since fetching a skill adds to it.
  const isLog = ({ path }: { path: string }) => path.startsWith("/admin/audit-log");
  const inOrder = [
    ...answers.filter(isLog),
    ...answers.filter((one: { path: string }) => !isLog(one)),
  ];
  for (const { email, path, body } of inOrder) {
    people[email] ??= await anonymous.signIn({ email, password: PASSWORD });
    expect
      .soft(await people[email].must("GET", path), path)
      .toMatchObject(asAnsweredToday(path, body));
  }

  const verdict = await people[ADMIN.email]!.must("POST", "/admin/audit-log/verify");
  expect(verdict).toMatchObject({ ok: true });
  expect(await database().capture.count()).toBe(recording < "0012" ? 1 : 2);
});

test("the log from before the upgrade exports with its hashes, and says who used a skill", async () => {
  const recording = "0012_sign_in_policy";
  const [{ email }] = await upgrade(recording);
  const admin = await anonymous.signIn(ADMIN);
  const csv = await (await admin.raw("GET", "/admin/audit-log/export?format=csv")).text();
  expect(csv).toMatch(
    /^seq,timestamp,user_id,action,resource_type,resource_id,request_id,details,id,hash,/,
  );

  const rows = readFileSync(`${RECORDINGS}/${recording}/rows.sql`, "utf8");
  const sealed = rows
    .split("\n")
    .filter((line) => line.includes("INSERT INTO public.audit_events"));
  const exported = parse<Record<string, string>>(csv, { columns: true });
  expect(sealed.length).toBeGreaterThan(20);
  for (const { id, hash } of exported.slice(0, sealed.length)) {
    expect(sealed.find((line) => line.includes(id!))).toContain(hash);
  }

  const table = exported.find(({ action }) => action === "table.started")!;
  const { skill_id } = JSON.parse(table.details!);
  const { items } = await admin.must("GET", `/admin/audit-log/people?skill_id=${skill_id}`);
  expect(table.user_email).toBe(email);
  expect(items).toMatchObject([{ email, uses: 1 }]);
});

test("what came from a confidential matter before the upgrade takes its tier", async () => {
  const [{ email }] = await upgrade("0012_sign_in_policy");
  const owner = await anonymous.signIn({ email, password: PASSWORD });
  const inMatter = { minimum_inference_tier: 1, matter: { name: "Example Matter" } };
  const inNone = { minimum_inference_tier: null, matter: null };

  const { items: files } = await owner.must("GET", "/files");
  expect(files).toMatchObject([
    { name: "unused.txt", ...inNone },
    { name: "client-lease.txt", ...inMatter },
  ]);
  expect((await owner.must("GET", "/tabular/executions")).items).toMatchObject([inMatter]);
  const drafts = await listDrafts(
    { actor: await authenticate(owner.token), requestId: "test" },
    {},
  );
  expect(drafts.items).toMatchObject([
    { title: "From document", ...inMatter },
    { title: "From chat", ...inMatter },
  ]);
  const { id } = await owner.must("GET", "/skills/rent-check");
  expect(await owner.must("GET", `/user-skills/${id}/tier`)).toMatchObject({
    instructions: inNone,
    cases: inMatter,
  });

  // Both are refused before any request is made.
  const admin = await anonymous.signIn(ADMIN);
  const [local] = (await admin.must("GET", "/admin/models")).items;
  await admin.must("PATCH", `/admin/models/${local.id}`, { tier: 4 });
  const table = await owner.post("/tabular/execute", {
    skill_name: id,
    document_ids: [files[1].id],
  });
  const tests = await owner.post(`/user-skills/${id}/test-runs`, {});
  expect([table.body.code, tests.body.code]).toEqual(["tier_below_minimum", "tier_below_minimum"]);
});
