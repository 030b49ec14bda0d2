import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { GET as serveFeed } from "@/app/api/feeds/[token]/[...path]/route";
import { POST as serveMcp } from "@/app/api/mcp/route";
import { POST as handleRest } from "@/app/api/v1/[...path]/route";
import { Server } from "@/cli/client/server";
import type { AuditEventView } from "@/lib/core/audit/event-view";
import type { getSkillContents } from "@/lib/features/library/browsing/get-skill-contents";
import { readSkillFile } from "@/lib/features/library/skills/read-skill-file";
import { searchAuditSubjects } from "@/lib/features/workflows/audit-log/search-audit-subjects";
import { commit } from "@/lib/server/operation/define";
import { type ApiClient, unique } from "@/test/support/api-client";
import { serveOnLoopback } from "@/test/support/loopback";
import { whenEnded } from "./background";
import { admin, callerOf } from "./deployment";
import { chatOf, model, setRules } from "./scripted-chat";

const auditor = await admin.newPerson("Example Auditor", "auditor");

/** Oldest first. */
async function events(query: string): Promise<AuditEventView[]> {
  return (await auditor.must("GET", `/admin/audit-log?limit=200&${query}`)).items.reverse();
}

async function exported(query: string) {
  const reply = await auditor.raw("GET", `/admin/audit-log/export?format=csv&${query}`);
  return parse<Record<string, string>>(await reply.text(), { columns: true });
}

async function loadOverMcp(person: ApiClient, name: string) {
  const mcp = await serveOnLoopback(serveMcp);
  onTestFinished(mcp.stop);
  const client = new Client({ name: "example", version: "1" });
  const requestInit = { headers: { Authorization: `Bearer ${person.token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(mcp.url), { requestInit }));
  await client.callTool({ name: "load_skill", arguments: { name } });
  await client.close();
}

async function loadFromFeed(person: ApiClient, skill: { id: string; slug: string }) {
  const { url } = await person.must("POST", "/feeds", { name: "Agent", skill_id: skill.id });
  const path = [".well-known", "agent-skills", `${skill.slug}.zip`];
  const params = Promise.resolve({ token: url.split("/").at(-1), path });
  expect((await serveFeed(new Request(url), { params })).status).toBe(200);
}

async function fetchFromCommandLine(person: ApiClient, slug: string) {
  const rest = await serveOnLoopback(handleRest);
  onTestFinished(rest.stop);
  const server = new Server(rest.url, person.token, AbortSignal.timeout(30_000));
  await server.call<typeof getSkillContents>("GET /skills/{ref}", { ref: slug });
}

test("a skill's events hold every change and every use, whatever the door", async () => {
  await setRules({ catalogue_budget: 2000, feeds_enabled: true });
  const [owner, user] = [
    await admin.newPerson("Example Owner"),
    await admin.newPerson("Example User"),
  ];
  const columns = [{ name: "Rent", query: "Find the rent" }];
  const skill = await owner.newSkill({ slug: "zebra-lease" });
  const other = await owner.newSkill();
  const { id, slug } = skill;
  await owner.share(skill, user.asGrantee, "editor");
  await user.must("PUT", `/skills/${id}/switch`, { enabled: true });
  await owner.must("POST", `/user-skills/${id}/test-cases`, {
    prompt: "Go",
    expected_output: "Done.",
  });

  model.call("load_skill", { name: slug });
  model.always(() => ({ steps: ["Done."] }));
  await (await chatOf(user)).say("Check this lease");
  const chat = await chatOf(user);
  await chat.say(`/${slug} Go`);
  await user.must("POST", `/chats/${chat.id}/retry`, {});
  await (await user.raw("POST", `/skills/${id}/try`, JSON.stringify({ content: "Go" }))).text();
  const run = await user.must("POST", `/user-skills/${id}/test-runs`, {});
  await whenEnded(user, `/test-runs/${run.id}`);
  await owner.must("PATCH", `/user-skills/${id}`, {
    frontmatter_extra: { output_format: "table", columns },
  });
  const document_ids = [(await user.attach("lease.txt", "The rent is 900.")).id];
  const table = await user.must("POST", "/tabular/execute", { skill_name: id, document_ids });
  await whenEnded(user, `/tabular/executions/${table.id}`);

  const program = await user.newToken({ scope: "read" });
  await program.must("GET", `/skills/${slug}/contents`);
  await program.must("GET", "/user-skills");
  await fetchFromCommandLine(program, slug);
  await loadOverMcp(program, slug);
  await loadFromFeed(user, skill);
  await (await user.raw("GET", `/skills/${id}/export`)).arrayBuffer();
  for (const door of ["browser", "download"] as const) {
    await readSkillFile({ ...(await callerOf(user)), door }, { ref: id, path: "SKILL.md" });
  }
  await user.must("POST", `/skills/${id}/fork`, {});
  await (await owner.raw("GET", "/users/me/export")).arrayBuffer();
  await owner.must("GET", `/skills/${other.id}`);

  const uses = await events(`skill_id=${id}&kind=uses`);
  expect(uses.map(({ action, door }) => `${action} ${door}`)).toEqual([
    "chat.skill_loaded api",
    "chat.message_sent api",
    "chat.answer_retried api",
    "user_skill.tried api",
    "test_run.started api",
    "table.started api",
    "user_skill.fetched api",
    "user_skill.listed api",
    "user_skill.fetched command_line",
    "user_skill.served mcp",
    "user_skill.served feed",
    "user_skill.exported api",
    "user_skill.fetched download",
    "user_skill.created api",
    "user.data_exported api",
  ]);
  const [token] = (await user.must("GET", "/tokens")).items;
  expect(uses.filter(({ token_id }) => token_id === token.id)).toHaveLength(4);
  expect((await events(`skill_id=${id}`)).map(({ action }) => action)).toEqual(
    expect.arrayContaining(["user_skill.shared", "table.finished", "test_run.finished"]),
  );

  await admin.must("POST", `/admin/users/${user.id}/deactivate`, {});
  const people = await auditor.must("GET", `/admin/audit-log/people?skill_id=${id}`);
  expect(people.items).toMatchObject([
    { name: "Example Owner", changes: 4, uses: 1, deactivated: false },
    { name: "Example User", email: user.email, changes: 0, uses: 14, deactivated: true },
  ]);
  const rows = await exported(`skill_id=${id}&kind=uses&user_id=${user.id}`);
  expect(rows).toHaveLength(14);
  expect(rows[8]).toMatchObject({
    user_name: "Example User",
    user_email: user.email,
    description: `Fetched a skill · that you cannot see (${id.slice(-6)}) · revision 3 · from the command line`,
  });

  const search = async (q: string) => searchAuditSubjects(await callerOf(auditor), { q });
  const everything = [people, await events(""), await exported(""), await search("")];
  expect(JSON.stringify(everything)).not.toContain("zebra");
  expect((await search("zebra")).skills).toEqual([]);
  await owner.share(skill, auditor.asGrantee);
  expect((await search("zebra")).skills).toMatchObject([{ id }]);
  expect((await exported(`skill_id=${id}&action=chat.message_sent`))[0]!.description).toContain(
    "with zebra-lease",
  );
  expect(await auditor.must("POST", "/admin/audit-log/verify")).toMatchObject({ ok: true });
});

test("an accepted suggestion is its author's change too", async () => {
  const [owner, author] = [await admin.newPerson(), await admin.newPerson()];
  const skill = await owner.newSkill();
  await owner.share(skill, author.asGrantee);
  const { id } = await author.must("POST", `/skills/${skill.id}/suggestions`, { body: "Better." });
  await owner.must("POST", `/suggestions/${id}/decision`, { decision: "accept" });

  const people = await auditor.must("GET", `/admin/audit-log/people?skill_id=${skill.id}`);
  expect(people.items).toMatchObject([
    { user_id: owner.id, changes: 3 },
    { user_id: author.id, changes: 1 },
  ]);
  expect(await exported(`skill_id=${skill.id}&kind=changes&user_id=${author.id}`)).toMatchObject([
    { description: expect.stringContaining("Accepted a suggestion · a skill that you cannot see") },
  ]);
});

test("every route that gives a program a skill's text leaves an event", async () => {
  const [owner, reviewer] = [await admin.newPerson(), await admin.newPerson()];
  const files = [{ path: "examples/one.md", content: "An illustrative example." }];
  const { id } = await owner.newSkill({ files });
  const review = await owner.must("POST", `/user-skills/${id}/reviews`, {
    reviewer_ids: [reviewer.id],
    attestation: { role: "Partner", jurisdictions: ["New York"] },
  });
  const paths = [
    `/skills/${id}`,
    `/skills/${id}/file?path=SKILL.md`,
    `/user-skills/${id}`,
    `/user-skills/${id}/compare?to=1`,
    `/user-skills/${id}/test-cases`,
    `/reviews/${review.id}`,
    `/reviews/${review.id}/file?path=SKILL.md`,
  ];
  for (const path of [...paths, "/skills", `/skills/${id}/inputs`]) await owner.must("GET", path);
  expect(await events(`skill_id=${id}&kind=uses`)).toHaveLength(paths.length);
});

test("a new name does not change who did what before, and a leaver is found by any of them", async () => {
  const person = await admin.newPerson("Example Maiden");
  for (const display_name of ["Example Auditor", "=Example Married"]) {
    await person.newSkill();
    await person.must("PATCH", "/users/me", { display_name });
  }
  await person.newSkill();
  await admin.must("POST", `/admin/users/${person.id}/deactivate`, {});

  const rows = await exported(`user_id=${person.id}&action=user_skill.created`);
  expect(rows.map(({ user_name, user_email }) => [user_name, user_email])).toEqual([
    ["Example Maiden", person.email],
    ["Example Auditor", person.email],
    ["'=Example Married", person.email],
  ]);
  expect((await searchAuditSubjects(await callerOf(auditor), { q: "maiden" })).people).toEqual([
    { id: person.id, name: "=Example Married", email: person.email, deactivated: true },
  ]);
});

test("a team keeps the name of its day in its rows, after it is renamed and deleted", async () => {
  const lead = await admin.newPerson();
  const team = await admin.newTeam({ admins: [lead] }, "Property");
  const skill = await lead.newSkill();
  await lead.share(skill, { type: "team", id: team });
  await admin.must("PATCH", `/admin/teams/${team}`, { name: "Real Estate" });
  await admin.must("DELETE", `/admin/teams/${team}`);

  const described = async (query: string) =>
    (await exported(query)).map(({ description }) => description);
  expect((await described(`skill_id=${skill.id}`))[1]).toContain("with Property");
  expect(await described(`resource_id=${team}`)).toEqual([
    "Created a team · Property · through the API",
    "Added a team member · Property · Example Person · as admin · through the API",
    "Changed a team · Property · renamed to Real Estate · through the API",
    "Deleted a team · Real Estate · through the API",
  ]);
});

test("a team that the first release deleted goes by its slug", async () => {
  const [resourceId, slug] = [crypto.randomUUID(), unique("team")];
  await commit({ actor: null, requestId: "test" }, async () => ({
    result: null,
    events: (["team.created", "team.deleted"] as const).map((action) => ({
      action,
      resourceType: "team" as const,
      resourceId,
      details: { slug },
    })),
  }));
  expect((await events(`resource_id=${resourceId}`)).map(({ names }) => names[resourceId])).toEqual(
    [slug, slug],
  );
});

test("a checkpoint that matches is reported, and logged", async () => {
  const checkpoint = await auditor.must("POST", "/admin/audit-log/checkpoint");
  const { seq, issued_at } = checkpoint;
  const verdict = await auditor.must("POST", "/admin/audit-log/verify", { checkpoint });
  expect(verdict.checkpoint).toEqual({ seq, issued_at, matches: true });
  expect((await exported("action=audit_log.verified")).at(-1)!.description).toContain(
    `matches the checkpoint at event ${seq}`,
  );
});
