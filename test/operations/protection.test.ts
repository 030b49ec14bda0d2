import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { parseSkill } from "@/lib/core/skill-file";
import { getUnsent, saveUnsent } from "@/lib/features/chat/messages/unsent";
import { publishDraft } from "@/lib/features/library/drafts/publish-draft";
import { saveDraft } from "@/lib/features/library/drafts/save-draft";
import { deriveStaleColumns } from "@/lib/features/library/skills/derive-again";
import { loosenDraft } from "@/lib/features/library/tiers/loosen-held-tier";
import { database } from "@/lib/server/database";
import { unique } from "@/test/support/api-client";
import { gate } from "@/test/support/scripted-model";
import { whenEnded } from "./background";
import { admin, callerOf, eventsOf } from "./deployment";
import { chatOf, model, setRules, sourceOf } from "./scripted-chat";

// test/leaks checks that nothing gets out. These check what is shown, refused and recorded, and that
// nothing is held back without a reason.

const connection = { provider: "compatible", base_url: model.url, context_tokens: 100_000 };
const addModel = (name: string, tier: number) =>
  admin.must("POST", "/admin/models", { ...connection, name, provider_model: name, tier });
await addModel("local", 1);

const me = await admin.newPerson();
const caller = await callerOf(me);
const REFUSED = { status: 403, body: { code: "tier_below_minimum" } };

async function workOnMatter(minimum_inference_tier: number | null) {
  const matter = await me.must("POST", "/matters", {
    name: unique("Matter"),
    minimum_inference_tier,
  });
  const chat = await chatOf(me, { matter_id: matter.id });
  const file = await me.attach("lease.txt", "The rent is due.");
  model.always("It is due.");
  const { body } = await chat.say("When?", { file_ids: [file.id], model: "local" });
  const tighten = () => me.must("PATCH", `/matters/${matter.id}`, { minimum_inference_tier: 1 });
  return { matter, chat, file, source_message_id: body.message.id, tighten };
}

async function loosenings(id: string) {
  return (await eventsOf(id))
    .filter(({ action }) => action === "tier.loosened")
    .map(({ details }) => details);
}

async function use(skill: { id: string }) {
  return (await chatOf(me)).say("Go.", { attached_skills: [{ id: skill.id }] });
}

test("a document and its table keep their tier after the chat and the matter are gone", async () => {
  const { matter, chat, file } = await workOnMatter(1);
  const wanted = { skill_name: (await me.newSkill()).id, document_ids: [file.id] };
  const table = await me.must("POST", "/tabular/execute", { ...wanted, model: "local" });
  const protection = { minimum_inference_tier: 1, matter: { id: matter.id, name: matter.name } };
  expect(await whenEnded(me, `/tabular/executions/${table.id}`)).toMatchObject(protection);
  expect(await me.must("GET", `/files/${file.id}`)).toMatchObject(protection);

  await me.must("DELETE", `/chats/${chat.id}`);
  await me.must("DELETE", `/matters/${matter.id}`);
  expect(await me.must("GET", `/files/${file.id}`)).toMatchObject({
    minimum_inference_tier: 1,
    matter: null,
  });
  expect(await me.post("/tabular/execute", wanted)).toMatchObject(REFUSED);
  expect(await (await chatOf(me)).say("And here?", { file_ids: [file.id] })).toMatchObject(REFUSED);
});

test("a document is loosened only by someone who saw its tier, and that is recorded", async () => {
  const { file } = await workOnMatter(1);
  const loosen = (seen_tier: number | null) =>
    me.put(`/files/${file.id}/tier`, { minimum_inference_tier: 4, seen_tier });
  expect(await loosen(2)).toMatchObject({ status: 409, body: { code: "stale_tier" } });
  expect((await loosen(1)).body.minimum_inference_tier).toBe(4);
  expect(await loosenings(file.id)).toEqual([{ from_tier: 1, to_tier: 4 }]);
  expect((await (await chatOf(me)).say("Now?", { file_ids: [file.id] })).status).toBe(200);
});

test("an upload is refused a matter or a chat that is someone else's", async () => {
  const { matter, chat } = await workOnMatter(1);
  for (const query of [`matter_id=${matter.id}`, `chat_id=${chat.id}`]) {
    expect((await admin.sendFiles(`/files?${query}`, { "a.txt": "A" })).status).toBe(404);
  }
});

test("tightening a matter stops a table that is under way", async () => {
  const { file, tighten } = await workOnMatter(null);
  const [asked, held] = [gate(), gate()];
  model.reset();
  model.always(() => (asked.open(), { steps: [held.passed, "Not JSON, so it is asked again."] }));
  const table = await me.must("POST", "/tabular/execute", {
    skill_name: (await me.newSkill()).id,
    document_ids: [file.id],
  });
  await asked.passed;
  await tighten();
  held.open();
  expect(await whenEnded(me, `/tabular/executions/${table.id}`)).toMatchObject({
    status: "failed",
    minimum_inference_tier: 1,
  });
  expect(model.requests).toHaveLength(1);
});

test("a captured skill and its fork follow their matter, until each is loosened", async () => {
  const { matter, chat, source_message_id, tighten } = await workOnMatter(null);
  const skill = await me.newSkill({ source_message_id });
  const fork = await me.must("POST", `/skills/${skill.id}/fork`, {});
  await me.must("DELETE", `/chats/${chat.id}`);
  await tighten();
  expect([await use(skill), await use(fork)]).toMatchObject([REFUSED, REFUSED]);

  const edited = await me.must("PATCH", `/user-skills/${skill.id}`, sourceOf(skill.slug));
  expect(edited.source).toContain("minimum_inference_tier: 1");
  const path = `/user-skills/${skill.id}/tier`;
  expect((await me.must("GET", path)).instructions.matter.name).toBe(matter.name);
  const lift = { part: "instructions", minimum_inference_tier: null };
  expect((await me.put(path, { ...lift, seen_tier: 2 })).body.code).toBe("stale_tier");
  expect((await me.must("PUT", path, { ...lift, seen_tier: 1 })).source).not.toContain("tier");
  expect([await use(skill), await use(fork)]).toMatchObject([{ status: 200 }, REFUSED]);
  expect(await loosenings(skill.id)).toEqual([
    { from_tier: 1, to_tier: null, part: "instructions" },
  ]);
});

test.each(["original", "portable", "marketplace"])(
  "an export in the %s format has the tier that its matter took after the skill was saved",
  async (format) => {
    const { source_message_id, tighten } = await workOnMatter(null);
    const skill = await me.newSkill({ source_message_id });
    const testCase = { prompt: "When?", assertions: ['Contains "due"'], source_message_id };
    await me.must("POST", `/user-skills/${skill.id}/test-cases`, testCase);
    await tighten();
    const exported = await me.raw("GET", `/skills/${skill.id}/export?format=${format}`);
    const zip = Buffer.from(await exported.arrayBuffer());

    const colleague = await admin.newPerson();
    await (await colleague.upload({ "skill.zip": zip })).text();
    const [{ id, source }] = await colleague.must("GET", "/user-skills");
    expect(parseSkill(source).fields.minimumInferenceTier).toBe(1);
    expect((await colleague.must("GET", `/user-skills/${id}/test-cases`)).items).toMatchObject([
      { minimum_inference_tier: 1 },
    ]);
  },
);

test.each([
  ["at the top level", "minimum_inference_tier: 1\n---\n"],
  ["under metadata", 'metadata:\n  minimum_inference_tier: "1"\n---\n'],
  ["below the settings", "---\nlq_ai:\n  minimum_inference_tier: 1\n"],
])("a tier %s holds, and in a skill that was stored without it too", async (_place, text) => {
  const source = `---\nname: ${unique("stray")}\ndescription: Checks.\n${text}\nCheck.\n`;
  const skill = await me.must("POST", "/user-skills", { source });
  expect(await use(skill)).toMatchObject(REFUSED);

  const where = { id: skill.id };
  await database().skill.update({ where, data: { tierFloor: null, derivation: 1 } });
  await deriveStaleColumns();
  expect(await database().skill.findUnique({ where })).toMatchObject({ tierFloor: 1 });
});

test("a colleague is told a skill's tier, and not its matter", async () => {
  const skill = await me.newSkill({ source_message_id: (await workOnMatter(1)).source_message_id });
  await me.share(skill, admin.asGrantee);
  const { instructions } = await admin.must("GET", `/user-skills/${skill.id}/tier`);
  expect(instructions).toEqual({ minimum_inference_tier: 1, matter: null });
});

test("a test case takes its chat's tier on the server, which binds test runs alone", async () => {
  const { source_message_id } = await workOnMatter(1);
  const skill = await me.newSkill();
  const path = `/user-skills/${skill.id}`;
  const testCase = { prompt: "When?", assertions: ['Contains "due"'] };
  await me.must("POST", `${path}/test-cases`, { ...testCase, source_message_id });
  await me.must("POST", `${path}/test-cases`, { ...testCase, id: 1, minimum_inference_tier: null });
  expect((await me.must("GET", `${path}/test-cases`)).items).toMatchObject([
    { minimum_inference_tier: 1 },
  ]);
  expect(await me.post(`${path}/test-runs/estimate`, {})).toMatchObject(REFUSED);
  expect((await use(skill)).status).toBe(200);

  await me.must("PUT", `${path}/tier`, {
    part: "cases",
    minimum_inference_tier: null,
    seen_tier: 1,
  });
  expect((await me.post(`${path}/test-runs/estimate`, {})).status).toBe(200);
  expect(await loosenings(skill.id)).toEqual([{ from_tier: 1, to_tier: null, part: "cases" }]);
});

test.each([false, true])(
  "an old editor window does not loosen a draft (loosened on purpose: %s)",
  async (loosened) => {
    const { chat, source_message_id } = await workOnMatter(1);
    const draft_id = randomUUID();
    const save = {
      draft_id,
      writer: randomUUID(),
      version: 0,
      slash_alias: null,
      ...sourceOf(unique("draft")),
    };
    await saveDraft(caller, { ...save, source_message_id });
    await saveDraft(caller, save);
    await me.must("DELETE", `/chats/${chat.id}`);
    const saved = await saveDraft(caller, { ...save, source_message_id });
    if (loosened)
      await loosenDraft(caller, { draft_id, minimum_inference_tier: null, seen_tier: 1 });
    expect((await publishDraft(caller, saved)).source.includes("minimum_inference_tier: 1")).toBe(
      !loosened,
    );
    expect(await loosenings(draft_id)).toHaveLength(Number(loosened));
  },
);

test("an edit or a rollback that loosens a skill's own tier is recorded", async () => {
  const skill = await me.newSkill(sourceOf("own-tier"));
  const path = `/user-skills/${skill.id}`;
  await me.must("PATCH", path, sourceOf("own-tier", "lq_ai:\n  minimum_inference_tier: 1"));
  await me.must("PATCH", path, sourceOf("own-tier", "lq_ai:\n  minimum_inference_tier: 2"));
  await me.must("POST", `${path}/versions/1/publish`);
  expect(await loosenings(skill.id)).toMatchObject([
    { from_tier: 1, to_tier: 2 },
    { from_tier: 2, to_tier: null },
  ]);
});

test.each(["chats", "matters", "settings"])("a stale form cannot loosen %s", async (kind) => {
  const made =
    kind === "settings"
      ? null
      : await me.must("POST", `/${kind}`, kind === "matters" ? { name: unique("Matter") } : {});
  const [person, path] = made ? [me, `/${kind}/${made.id}`] : [admin, "/admin/settings"];
  const save = async (minimum_inference_tier: number | null, seen_tier: number | null) => {
    const { body } = await person.patch(path, { minimum_inference_tier, seen_tier });
    return body.code ?? body.minimum_inference_tier;
  };
  expect([
    await save(2, null),
    await save(null, null),
    await save(3, null),
    await save(1, null),
    await save(null, 1),
  ]).toEqual([2, 2, "stale_tier", 1, null]);
  const [latest] = (await admin.must("GET", "/admin/audit-log?action=tier.loosened")).items;
  expect(latest).toMatchObject({
    resource_id: made?.id ?? null,
    details: { from_tier: 1, to_tier: null },
  });
  await setRules({ minimum_inference_tier: null });
});

test("a stale form changes neither a model's tier nor its address", async () => {
  const { id } = await addModel("changing", 2);
  const path = `/admin/models/${id}`;
  await admin.must("PATCH", path, { tier: 4, seen_tier: 2 });
  for (const change of [{ tier: 2 }, { provider_model: "another" }]) {
    expect((await admin.patch(path, { ...change, seen_tier: 2 })).body.code).toBe("stale_tier");
  }
  await admin.must("PATCH", path, { tier: 3, seen_tier: 4 });
  expect(await loosenings(id)).toEqual([{ from_tier: 4, to_tier: 3, name: "changing" }]);
});

test("an unsent message keeps its matter's tier when the matter is deleted", async () => {
  const matter = await me.must("POST", "/matters", { name: unique("Matter") });
  const file = await me.attach("a.txt", "A");
  const unsent_id = randomUUID();
  const message = { unsent_id, matter_id: matter.id, text: "Not sent", file_ids: [file.id] };
  await saveUnsent(caller, message);
  expect(await getUnsent(caller, { matter_id: randomUUID() })).toBeNull();
  await me.must("PATCH", `/matters/${matter.id}`, { minimum_inference_tier: 1 });
  await me.must("DELETE", `/matters/${matter.id}`);

  const strict = { minimum_inference_tier: 1 };
  expect(await saveUnsent(caller, message)).toMatchObject({ ...strict, documents: [strict] });
  expect(
    await saveUnsent(caller, { ...message, minimum_inference_tier: 2, seen_tier: 1 }),
  ).toMatchObject({ minimum_inference_tier: 2, documents: [strict] });
  expect(await loosenings(unsent_id)).toEqual([{ from_tier: 1, to_tier: 2 }]);
  expect(await (await chatOf(me)).say("Not sent", { unsent_id })).toMatchObject(REFUSED);
  expect(await getUnsent(caller, {})).toBeNull();
});
