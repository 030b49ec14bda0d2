import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { ApiClient } from "@/test/support/api-client";
import { startScriptedModel } from "@/test/support/scripted-model";
import { withDeskbook } from "./support/deskbook";

// Schemathesis against the API's own description, as an admin. It fails on any 5xx.

const EXAMPLES = process.argv[2] ?? "25";

/** A 502 is the right answer when a model fails, so this one is given enough to say. */
const REPLIES = 100_000;

/**
 * So that the server contacts no made-up address, no git source is added, and models are fuzzed
 * last and never tested or used. Deleting comes after the rest, so that those reach real records.
 */
const ROUNDS = [
  ["--exclude-method=DELETE", "--exclude-path-regex=^/admin/(models|git-sources$)|^/auth/logout"],
  ["--include-method=DELETE", "--exclude-path-regex=^/sign-ins"],
  ["--include-path-regex=^/admin/models|^/sign-ins", "--exclude-path=/admin/models/test"],
];

async function realRecords(admin: ApiClient): Promise<Record<string, string>> {
  const colleague = await admin.newPerson();
  const skill = await admin.newSkill({ files: [{ path: "examples/a.md", content: "A" }] });
  const chat = await admin.must("POST", "/chats");
  const { message } = await admin.must("POST", `/chats/${chat.id}/messages`, { content: "Hello" });
  await admin.share(skill, colleague.asGrantee);
  const suggested = { body: "Suggested." };
  const attestation = { role: "Partner", jurisdictions: ["us"] };
  const asked = { reviewer_ids: [colleague.id], attestation };
  const file = await admin.attach("a.txt", "A");
  const grid = { skill_name: "contract-snapshot", document_ids: [file.id] };
  const builtIn = await admin.must("GET", "/skills/contract-qa");
  return {
    skill_id: skill.id,
    ref: skill.id,
    chat_id: chat.id,
    message_id: message.id,
    user_id: colleague.id,
    team_id: await admin.newTeam({ admins: [admin] }),
    file_id: file.id,
    matter_id: (await admin.must("POST", "/matters", { name: "A" })).id,
    table_id: (await admin.must("POST", "/tabular/execute", grid)).id,
    test_run_id: (await admin.must("POST", `/user-skills/${builtIn.id}/test-runs`, {})).id,
    suggestion_id: (await colleague.must("POST", `/skills/${skill.id}/suggestions`, suggested)).id,
    review_id: (await admin.must("POST", `/user-skills/${skill.id}/reviews`, asked)).id,
  };
}

const model = await startScriptedModel();
for (let count = 0; count < REPLIES; count++) model.reply("An answer.");
const cwd = await mkdtemp(path.join(tmpdir(), "deskbook-fuzz-"));

await withDeskbook(
  async ({ url, admin }) => {
    const ids = Object.entries(await realRecords(admin));
    const lines = ids.map(([name, id]) => `"path.${name}" = "${id}"`);
    await writeFile(path.join(cwd, "schemathesis.toml"), ["[parameters]", ...lines].join("\n"));
    const common = [
      "run",
      `${url}/api/v1/openapi.json`,
      `--header=Authorization: Bearer ${(await admin.newToken({ scope: "full" })).token}`,
      "--checks=not_a_server_error",
      "--phases=coverage,fuzzing",
      `--max-examples=${EXAMPLES}`,
      "--seed=1",
      "--no-shrink",
      "--warnings=off",
      "--suppress-health-check=all",
    ];
    for (const round of ROUNDS) {
      const fuzzer = spawn("schemathesis", [...common, ...round], { cwd, stdio: "inherit" });
      const [code] = await once(fuzzer, "exit");
      if (code !== 0) process.exitCode = 1;
    }
  },
  { OPENAI_BASE_URL: model.url, DESKBOOK_MODEL: "scripted", DESKBOOK_WORKSPACES: "true" },
).finally(() => Promise.all([model.stop(), rm(cwd, { recursive: true })]));
