import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { BLANK_SETTINGS } from "@/test/support/blank-settings";
import { launch } from "@/test/support/launch";
import { startScriptedModel } from "@/test/support/scripted-model";
import { TEST_SECRET } from "@/test/support/template-database";
import { type Facts, RECORDED, routesOf } from "./recording";
import { useDeskbook } from "./small-firm";

// npx tsx test/upgrade/record.ts <a checkout of the release>
// Starts that release, works in it through its API alone, and keeps what its users could keep.
// To keep the backup small, first delete all but one of its built-in skills.

const checkout = process.argv[2]!;
const readFromRelease = (file: string) => readFile(path.join(checkout, file), "utf8");
const documented = new Set((await readFromRelease("docs/api.md")).match(/\w+/g));

function onlyDocumented(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(onlyDocumented);
  if (value === null || typeof value !== "object") return value;
  const fields = Object.entries(value).filter(([name]) => documented.has(name));
  return Object.fromEntries(fields.map(([name, inner]) => [name, onlyDocumented(inner)]));
}

async function record(url: string): Promise<void> {
  const admin = await new ApiClient(url).signIn(ADMIN);
  const { reads, ...people } = await useDeskbook(admin, model);
  const routes = routesOf(await admin.must("GET", "/openapi.json"));
  const facts: Facts = { ...people, routes, answers: [] };
  for (const [person, paths] of reads) {
    for (const path of paths) {
      const body = onlyDocumented(await person.must("GET", path)) as object;
      facts.answers.push({ email: person.email, path, body });
    }
  }
  await writeFile(RECORDED.facts, JSON.stringify(facts));

  // The file to which its docs send readers for the list.
  const actions = (await readFromRelease("lib/audit/event.ts")).match(/(?<=")\w+\.\w+(?=")/g)!;
  await writeFile(RECORDED.auditActions, actions.join("\n"));

  const keep = async (file: string, reply: Promise<Response>): Promise<void> =>
    writeFile(file, Buffer.from(await (await reply).arrayBuffer()));
  await keep(RECORDED.auditCsv, admin.raw("GET", "/admin/audit-log/export?format=csv"));
  await keep(RECORDED.auditLines, admin.raw("GET", "/admin/audit-log/export"));
  await keep(RECORDED.checkpoint, admin.raw("POST", "/admin/audit-log/checkpoint"));
}

const model = await startScriptedModel();
const settings = {
  DESKBOOK_DATA_DIR: await mkdtemp(path.join(tmpdir(), "deskbook-recording-")),
  DESKBOOK_SECRET: TEST_SECRET,
  DESKBOOK_ADMIN_EMAIL: ADMIN.email,
  DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
  DESKBOOK_WORKSPACES: "true",
  DESKBOOK_MODEL: "scripted",
  OPENAI_BASE_URL: model.url,
};
const release = launch(["npm", "start"], settings, checkout);
try {
  await mkdir(path.dirname(RECORDED.backup));
  await record(await release.ready());
  execFileSync("npm", ["run", "deskbook", "--", "backup", RECORDED.backup], {
    cwd: checkout,
    env: { ...process.env, ...BLANK_SETTINGS, ...settings },
  });
} finally {
  await Promise.all([release.stop(), model.stop()]);
  await rm(settings.DESKBOOK_DATA_DIR, { recursive: true });
}
