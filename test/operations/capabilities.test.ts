import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { prepareDeployment } from "@/lib/features/workflows/deployment/prepare-deployment";
import { sandboxProblem } from "@/lib/server/sandbox";
import { needsOutsideCi } from "@/test/support/needs";
import type { ApiClient } from "../support/api-client";
import { gate, toolResultOf, toolsOf } from "../support/scripted-model";
import { actionsOn, admin } from "./deployment";
import { chatOf, model } from "./scripted-chat";

const [me, colleague] = [await admin.newPerson(), await admin.newPerson()];
const keeping = (workspace_version: number) => ({
  frontmatter_extra: { capabilities: { workspace_version } },
});
const newMatter = async (name: string, more = {}) => ({
  matter_id: (await me.must("POST", "/matters", { name, ...more })).id,
});
const NOTE = { name: "dates.md", content: "Due 1 May", expected_revision: null };

beforeEach(() => void vi.stubEnv("DESKBOOK_WORKSPACES", "true"));

/** Has the model call one tool in a new chat. */
async function call(
  person: ApiClient,
  skill: { id: string },
  settings: object,
  name: string,
  input: object,
) {
  const chat = await chatOf(person, settings);
  model.reset();
  model.call(name, input);
  model.reply("Done.");
  const { message } = (await chat.say("Go", { attached_skills: [{ id: skill.id }] })).body;
  return {
    chat,
    notices: message.notices,
    offered: toolsOf(model.requests[0]!),
    result: toolResultOf(model.requests[1]!),
  };
}

const read = async (person: ApiClient, skill: { id: string }, settings: object) =>
  (await call(person, skill, settings, "skill_workspace_read", { name: NOTE.name })).result.content;
const write = async (skill: { id: string }, settings: object, note: object = NOTE) =>
  (await call(me, skill, settings, "skill_workspace_write", note)).result;

test("a note reaches a later chat in its matter, and no colleague, other matter, fork or later version", async () => {
  const team = await admin.newTeam({ admins: [me], members: [colleague] });
  const skill = await me.newSkill({ ...keeping(1), owner_team_id: team });
  const matter = await newMatter("A");
  await write(skill, matter);
  await write(skill, {}, { ...NOTE, content: "Personal" });

  expect(await read(me, skill, matter)).toBe("Due 1 May");
  expect(await read(me, skill, {})).toBe("Personal");
  expect(await read(colleague, skill, {})).toBeUndefined();
  expect((await colleague.post("/chats", matter)).status).toBe(404);
  expect(await read(me, skill, await newMatter("B"))).toBeUndefined();
  expect(
    await read(me, await me.must("POST", `/skills/${skill.id}/fork`, {}), matter),
  ).toBeUndefined();
  await me.must("PATCH", `/user-skills/${skill.id}`, keeping(2));
  expect(await read(me, skill, matter)).toBeUndefined();

  const saved = `/saved-work/${skill.id}/1?matter_id=${matter.matter_id}`;
  expect((await me.must("GET", saved)).items).toMatchObject([{ content: "Due 1 May" }]);
  await me.must("DELETE", saved);
  expect((await me.must("GET", "/saved-work")).items).toMatchObject([
    { matter_id: null, files: 1 },
  ]);
});

test("of two racing writes, one succeeds and one conflicts", async () => {
  const skill = await me.newSkill(keeping(1));
  const { revision } = await write(skill, {});
  const bothAsked = gate();
  model.reset();
  model.always(({ body }) => {
    if (body.messages.at(-1)!.role === "tool") return { steps: ["Done."] };
    if (model.requests.length === 2) bothAsked.open();
    return {
      steps: [bothAsked.passed],
      calls: [{ name: "skill_workspace_write", input: { ...NOTE, expected_revision: revision } }],
    };
  });
  await Promise.all(
    [1, 2].map(async () => (await chatOf(me)).say("Go", { attached_skills: [{ id: skill.id }] })),
  );
  const results = model.requests.slice(2).map((request) => toolResultOf(request).error ?? "saved");
  expect(results.sort()).toEqual([expect.stringContaining("Conflict"), "saved"]);
});

test.each([
  [1, 65_537, "64 KiB"],
  [33, 1, "32 files"],
  [17, 65_536, "1 MiB"],
])("%i files of %i bytes pass the limit of %s", async (count, size, limit) => {
  vi.stubEnv("DESKBOOK_MODEL_CONTEXT", "1000000");
  const skill = await me.newSkill(keeping(1));
  const calls = Array.from({ length: count }, (_, index) => ({
    name: "skill_workspace_write",
    input: { name: `n${index}`, content: "x".repeat(size) },
  }));
  // A few at a time, since one step of an answer has a limit of its own.
  while (calls.length > 0) model.reply({ calls: calls.splice(0, 6) });
  model.reply("Done.");
  await (await chatOf(me)).say("Go", { attached_skills: [{ id: skill.id }] });
  const refusals = model.requests
    .at(-1)!
    .body.messages.filter(({ role, content }) => role === "tool" && content.includes("error"));
  expect(refusals).toMatchObject([{ content: expect.stringContaining(limit) }]);
});

test("a note carries its chat's floor, and a chat that has used one stays in its matter", async () => {
  vi.stubEnv("DESKBOOK_MODEL_TIER", "2");
  const skill = await me.newSkill(keeping(1));
  await write(skill, { minimum_inference_tier: 2 });
  const { chat } = await call(me, skill, {}, "skill_workspace_read", { name: NOTE.name });
  expect((await me.must("GET", `/chats/${chat.id}`)).tier_floor).toEqual({
    tier: 2,
    set_by: "Saved work",
  });
  expect((await me.patch(`/chats/${chat.id}`, await newMatter("C"))).body.code).toBe(
    "chat_has_saved_work",
  );

  vi.stubEnv("DESKBOOK_MODEL_TIER", "4");
  expect(await read(me, skill, {})).toBeUndefined();
  expect(await call(me, skill, {}, "skill_workspace_list", {})).toMatchObject({
    result: { files: [] },
    notices: [expect.stringContaining("kept from this model")],
  });

  const matter = await newMatter("D");
  const inMatter = await chatOf(me, matter);
  await me.must("PATCH", `/matters/${matter.matter_id}`, { minimum_inference_tier: 1 });
  for (const one of [inMatter, await chatOf(me, matter)])
    expect((await one.say("Hello")).body.code).toBe("tier_below_minimum");
});

test("both are off by default, and the answer says so", async () => {
  vi.stubEnv("DESKBOOK_WORKSPACES", "");
  const skill = await me.must("GET", "/skills/deadline-tracker");
  expect(await call(me, skill, {}, "skill_workspace_write", NOTE)).toMatchObject({
    offered: [],
    notices: [
      expect.stringContaining("cannot keep notes"),
      expect.stringContaining("has not enabled"),
    ],
  });
  expect((await me.get(`/saved-work/${skill.id}/1`)).status).toBe(404);
});

test(
  "only an operator's own folder runs scripts, and only the exact bundle",
  needsOutsideCi("a sandbox", !(await sandboxProblem())),
  async () => {
    const folder = mkdtempSync(path.join(tmpdir(), "deskbook-library-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    cpSync("skills/deadline-tracker", folder, { recursive: true });
    const edit = (file: string, from: string, to: string) =>
      writeFileSync(
        `${folder}/${file}`,
        readFileSync(`${folder}/${file}`, "utf8").replace(from, to),
      );
    edit("SKILL.md", "name: deadline-tracker", "name: our-dates");
    vi.stubEnv("DESKBOOK_COMMUNITY_DIRS", folder);
    await prepareDeployment();

    const skill = await me.must("GET", "/skills/our-dates");
    const { digest } = (await admin.must("GET", "/admin/script-bundles")).items.find(
      ({ skill_id }: { skill_id: string }) => skill_id === skill.id,
    );
    vi.stubEnv("DESKBOOK_SCRIPT_BUNDLES", digest);
    const inputs = { start: "2031-01-10", amount: 30, unit: "days" };
    const count = (of: { id: string }, script = "count_period") =>
      call(me, of, {}, "run_bundled_script", { script, inputs });

    const { result, chat } = await count(skill);
    expect(JSON.parse(result.stdout)).toMatchObject({ date: "2031-02-09", weekday: "Sunday" });
    expect(await chat.receipts("script_run")).toMatchObject([
      { script: "count_period", bundle_digest: digest, exit_code: 0 },
    ]);
    expect(await actionsOn(chat.id)).toContain("chat.script_run");
    expect((await count(skill, "../other")).result.error).toContain("no such script");

    const fork = await me.must("POST", `/skills/${skill.id}/fork`, { new_name: "our-dates" });
    edit("scripts/count_period.py", "36_500", "36_501");
    await prepareDeployment();
    for (const other of [fork, skill]) {
      const refused = await count(other);
      expect(refused.offered).not.toContain("run_bundled_script");
      expect(await refused.chat.receipts("script_run")).toEqual([]);
    }
  },
);
