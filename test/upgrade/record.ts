import { execFileSync } from "node:child_process";
import { mkdir, mkdtemp, readdir, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { POST as handleRest } from "@/app/api/v1/[...path]/route";
import { prepareDeployment } from "@/lib/features/workflows/deployment/prepare-deployment";
import { startJobs } from "@/lib/features/workflows/deployment/start-jobs";
import { closeDatabase } from "@/lib/server/database";
import { ADMIN, ApiClient } from "@/test/support/api-client";
import { createDatabase, migrate, startThrowawayPostgres } from "@/test/support/postgres";
import { startScriptedModel } from "@/test/support/scripted-model";

// Stores a small firm's data with the code that is checked out, and keeps the rows and what the API
// says of them. upgrade.test.ts opens each recording with every later version of the code.

const ORIGIN = "https://deskbook.example.test";

async function useDeskbook(): Promise<[person: ApiClient, paths: string[]][]> {
  const admin = await new ApiClient(ORIGIN, handleRest).signIn(ADMIN);
  const owner = await admin.newPerson("Example Owner");
  const reader = await admin.newPerson("Example Reader");
  const team = await admin.newTeam({ admins: [owner], members: [reader] });

  const files = [{ path: "reference/rules.md", content: "Cap it at €1,000.\r\n" }];
  const shared = await owner.newSkill({ slug: "lease", slash_alias: "/rent", files });
  await owner.share(shared, reader.asGrantee);
  const fork = await reader.must("POST", `/skills/${shared.id}/fork`, {});
  await owner.must("PATCH", `/user-skills/${shared.id}`, { body: "Later.\n", note: "A note" });
  const teams = await owner.newSkill({
    scope: "team",
    owner_team_id: team,
    frontmatter_extra: { minimum_inference_tier: 2 },
  });
  const archived = await owner.newSkill();
  await owner.must("DELETE", `/user-skills/${archived.id}`);

  const chat = await owner.must("POST", "/chats", {});
  const { message } = await owner.must("POST", `/chats/${chat.id}/messages`, {
    content: "/rent clause 4",
  });
  const captured = await owner.newSkill({ source_message_id: message.id });

  const ofMatter = await workOnMatter(admin, owner);

  const about = ({ id }: { id: string }): string[] => [
    `/user-skills/${id}`,
    `/user-skills/${id}/versions`,
    `/user-skills/${id}/shares`,
    `/skills/${id}/contents`,
  ];
  return [
    [owner, [...[shared, teams, captured].flatMap(about), "/skills?scope=archived"]],
    [owner, ["/chats", `/chats/${chat.id}`, `/teams/${team}`]],
    [owner, ofMatter],
    [reader, [...about(fork), `/skills/${shared.id}/contents`, `/skills/${teams.id}`]],
    [reader, ["/skills?scope=shared", "/skills/autocomplete?q=rent"]],
    [admin, [`/admin/audit-log?resource_id=${shared.id}`]],
  ];
}

/** A tier-1 matter, and one of each thing that can come of its chat. Returns their paths. */
async function workOnMatter(admin: ApiClient, owner: ApiClient): Promise<string[]> {
  const connection = { provider: "compatible", base_url: model.url, provider_model: "local" };
  const local = { ...connection, name: "local", tier: 1, context_tokens: 100_000 };
  await admin.must("POST", "/admin/models", local);

  const matter = await owner.must("POST", "/matters", {
    name: "Example Matter",
    minimum_inference_tier: 1,
  });
  const chat = await owner.must("POST", "/chats", { matter_id: matter.id });
  const file = await owner.attach("client-lease.txt", "The rent is nine fictional crowns.");
  await owner.attach("unused.txt", "This was never in a chat.");
  model.reply("The rent is low.");
  const { message } = await owner.must("POST", `/chats/${chat.id}/messages`, {
    content: "Is the rent fair?",
    file_ids: [file.id],
    model: "local",
  });

  const skill = await owner.newSkill({ slug: "rent-check" });
  model.reply('{"found": false}');
  const table = await owner.must("POST", "/tabular/execute", {
    skill_name: skill.id,
    document_ids: [file.id],
    model: "local",
  });
  const tablePath = `/tabular/executions/${table.id}`;
  while (["pending", "running"].includes((await owner.must("GET", tablePath)).status)) {
    await sleep(50);
  }

  for (const [name, from] of Object.entries({
    "from-chat": { chat_id: chat.id },
    "from-document": { file_id: file.id },
  })) {
    model.reply(
      `\`\`\`markdown\n---\nname: ${name}\ndescription: Checks rent.\n---\nCheck it.\n\`\`\``,
    );
    await owner.must("POST", "/captures", { ...from, model: "local" });
  }

  const casesPath = `/user-skills/${skill.id}/test-cases`;
  await owner.must("POST", casesPath, {
    prompt: "Is the rent fair?",
    expected_output: "It is low.",
    source_message_id: message.id,
  });
  return ["/matters", "/files", `/chats/${chat.id}`, tablePath, casesPath];
}

function dumpRows(databaseUrl: string): string {
  const options = ["--data-only", "--column-inserts", "--exclude-table=_prisma_migrations"];
  const dump = execFileSync("pg_dump", [...options, databaseUrl], { encoding: "utf8" });
  // What comes before the first row, and the last line, are meant for psql.
  return dump.slice(dump.indexOf("INSERT INTO")).replace(/^\\unrestrict .*/m, "");
}

const [server, model] = await Promise.all([startThrowawayPostgres(), startScriptedModel()]);
try {
  const url = await createDatabase(server.url);
  await migrate(url);
  const newest = (await readdir("prisma/migrations")).filter((name) => /^\d/.test(name)).at(-1)!;
  const folder = path.resolve("test/fixtures/recordings", newest);
  Object.assign(process.env, {
    DATABASE_URL: url,
    DESKBOOK_URL: ORIGIN,
    DESKBOOK_SECRET: "a fictional secret for tests",
    DESKBOOK_ADMIN_EMAIL: ADMIN.email,
    DESKBOOK_ADMIN_PASSWORD: ADMIN.password,
    DESKBOOK_MODEL: "scripted",
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: "fictional-key",
  });
  // Away from the built-in skills, which would make up most of the recording.
  process.chdir(await mkdtemp(path.join(tmpdir(), "deskbook-recording-")));
  await mkdir("skills");
  await prepareDeployment();
  model.reply("The rent is fine.");

  const stopJobs = startJobs();
  const asked = await useDeskbook().finally(stopJobs);
  const answers = [];
  for (const [person, paths] of asked) {
    for (const path of paths) {
      answers.push({ email: person.email, path, body: await person.must("GET", path) });
    }
  }
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "answers.json"), JSON.stringify(answers));
  await writeFile(path.join(folder, "rows.sql"), dumpRows(url));
} finally {
  await closeDatabase();
  await Promise.all([server.stop(), model.stop()]);
}
