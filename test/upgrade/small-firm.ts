import { setTimeout as sleep } from "node:timers/promises";
import { TOTP } from "otpauth";
import { buildDocx } from "@/lib/formats/document-text/testing";
import { type ApiClient, PASSWORD } from "@/test/support/api-client";
import type { ScriptedModel } from "@/test/support/scripted-model";

// What record.ts does in a release, to leave rows in nearly every table.

type Reads = [person: ApiClient, paths: string[]][];

interface Firm {
  admin: ApiClient;
  owner: ApiClient;
  reader: ApiClient;
  model: ScriptedModel;
}

export async function useDeskbook(admin: ApiClient, model: ScriptedModel) {
  const owner = await admin.newPerson("Example Owner");
  const reader = await admin.newPerson("Example Reader");
  const firm = { admin, owner, reader, model };
  const reads: Reads = [];
  for (const work of [setUp, shareSkills, reviewSkill, askForAnswers, workOnMatter]) {
    reads.push(...(await work(firm)));
  }
  const { token } = await owner.newToken();
  return { reads, owner: { email: owner.email, token }, withTwoStep: await turnOnTwoStep(admin) };
}

async function setUp({ admin, owner, reader, model }: Firm): Promise<Reads> {
  const connection = { provider: "compatible", base_url: model.url, provider_model: "local" };
  const local = { ...connection, name: "local", tier: 1, context_tokens: 100_000 };
  await admin.must("POST", "/admin/models", local);
  await admin.must("PUT", "/organization-profile", { content_md: "We act for tenants." });
  await admin.must("PATCH", "/admin/settings", { operator_instructions: "Be brief." });
  await admin.must("POST", "/admin/users", { email: "new@example.test", display_name: "Invitee" });
  await admin.must("POST", `/admin/users/${reader.id}/reset-link`, {});
  await owner.must("POST", "/feeds", { name: "Example Feed" });
  return [
    [admin, ["/admin/models", "/admin/settings", "/organization-profile"]],
    [owner, ["/users/me", "/feeds"]],
  ];
}

async function turnOnTwoStep(admin: ApiClient) {
  const person = await admin.newPerson("Example Careful Person");
  const { secret } = await person.must("POST", "/users/me/two-step", { password: PASSWORD });
  await person.must("POST", "/users/me/two-step/confirm", {
    code: new TOTP({ secret }).generate(),
  });
  return { email: person.email, secret };
}

function about({ id }: { id: string }): string[] {
  return [`/user-skills/${id}`, `/user-skills/${id}/versions`, `/user-skills/${id}/shares`];
}

async function shareSkills({ admin, owner, reader }: Firm): Promise<Reads> {
  const files = [{ path: "reference/rules.md", content: "Cap it at €1,000.\r\n" }];
  const shared = await owner.newSkill({ slug: "lease", slash_alias: "/rent", files });
  await owner.share(shared, reader.asGrantee);
  const fork = await reader.must("POST", `/skills/${shared.id}/fork`, {});
  await reader.must("PUT", `/skills/${shared.id}/switch`, { enabled: false });
  await owner.must("PATCH", `/user-skills/${shared.id}`, { body: "Later.\n", note: "A note" });
  const suggestion = await reader.must("POST", `/skills/${shared.id}/suggestions`, {
    body: "Sooner.\n",
    note: "Why wait?",
  });
  await owner.must("POST", `/suggestions/${suggestion.id}/comments`, { body: "Perhaps." });

  const team = await admin.newTeam({ admins: [owner], members: [reader] });
  const teams = await owner.newSkill({
    scope: "team",
    owner_team_id: team,
    frontmatter_extra: { minimum_inference_tier: 2 },
  });
  const archived = await owner.newSkill();
  await owner.must("DELETE", `/user-skills/${archived.id}`);
  return [
    [owner, [...about(shared), "/skills?scope=archived", `/teams/${team}`]],
    [owner, [`/suggestions/${suggestion.id}`]],
    [reader, [...about(fork), `/user-skills/${fork.id}/upstream`, "/skills?scope=shared"]],
    [reader, [`/skills/${shared.id}/contents`, `/skills/${teams.id}`]],
  ];
}

async function reviewSkill({ owner, reader }: Firm): Promise<Reads> {
  const skill = await owner.newSkill({
    files: [{ path: "examples/a.md", content: "An example." }],
  });
  await owner.share(skill, reader.asGrantee, "editor");
  const { id } = await owner.must("POST", `/user-skills/${skill.id}/reviews`, {
    reviewer_ids: [reader.id],
    attestation: { role: "Example Role", jurisdictions: ["us"] },
  });
  await reader.must("POST", `/reviews/${id}/comments`, { body: "Is the example enough?" });
  await reader.must("POST", `/reviews/${id}/decision`, { decision: "approve", comment: "It is." });
  return [[owner, [`/reviews/${id}`, `/user-skills/${skill.id}/versions`]]];
}

/** A redline and a list of issues with a decision each, a saved note and a capture. */
async function askForAnswers({ owner, model }: Firm): Promise<Reads> {
  const file = await owner.attach("Lease.docx", await buildDocx(["Rent is due in 30 days."]));
  const paths: string[] = [];
  async function ask(fields: object, answer: string) {
    const skill = await owner.newSkill(fields);
    const chat = await owner.must("POST", "/chats", {});
    paths.push(`/chats/${chat.id}`, `/chats/${chat.id}/receipts`);
    model.reply(answer);
    const question = {
      content: "Review",
      file_ids: [file.id],
      attached_skills: [{ id: skill.id }],
    };
    return (await owner.must("POST", `/chats/${chat.id}/messages`, question)).message;
  }
  const inFormat = (output_format: string) => ({ frontmatter_extra: { output_format } });

  const changes = [{ find: "30 days", replace: "45 days", severity: "Minor", reason: "Fairer." }];
  const redline = await ask(inFormat("redline"), JSON.stringify({ changes }));
  await owner.must("PUT", `/messages/${redline.id}/decisions`, {
    changes: [0],
    decision: "accepted",
  });

  const issue = { id: 1, severity: "material", title: "Soon", description: "It is too soon." };
  const issues = [{ ...issue, recommendation: "Ask.", source_citation: '"due in 30 days"' }];
  const list = await ask(inFormat("issues_list"), JSON.stringify({ issues }));
  await owner.must("PUT", `/messages/${list.id}/issue-status`, {
    issue_id: "1",
    status: "resolved",
  });

  model.call("skill_workspace_write", { name: "a.md", content: "1 May", expected_revision: null });
  const keepsNotes = { frontmatter_extra: { capabilities: { workspace_version: 1 } } };
  const noted = await ask(keepsNotes, 'It says "Rent is due".');
  const captured = await owner.newSkill({ source_message_id: noted.id });
  return [[owner, [...paths, ...about(captured), "/saved-work"]]];
}

/** A tier-1 matter, and one of each thing that can come of its chat. */
async function workOnMatter({ owner, model }: Firm): Promise<Reads> {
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
  const tablePath = await finished(owner, `/tabular/executions/${table.id}`);

  const captures = { "from-chat": { chat_id: chat.id }, "from-document": { file_id: file.id } };
  for (const [name, from] of Object.entries(captures)) {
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
  model.always("The rent is low.");
  const run = await owner.must("POST", `/user-skills/${skill.id}/test-runs`, {});
  const runPath = await finished(owner, `/test-runs/${run.id}`);
  const lists = ["/matters", "/files", "/chats"];
  return [[owner, [...lists, `/chats/${chat.id}`, tablePath, casesPath, runPath]]];
}

async function finished(person: ApiClient, path: string): Promise<string> {
  while (["pending", "queued", "running"].includes((await person.must("GET", path)).status)) {
    await sleep(100);
  }
  return path;
}
