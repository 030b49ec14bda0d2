import { randomUUID } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  getProfileDraft,
  saveProfileDraft,
} from "@/lib/features/identity/organization/profile-draft";
import { discardDraft } from "@/lib/features/library/drafts/discard-draft";
import { getOfflineKey } from "@/lib/features/library/drafts/get-offline-key";
import { listDrafts } from "@/lib/features/library/drafts/list-drafts";
import { openDraftInEditor, openSkillInEditor } from "@/lib/features/library/drafts/open-editor";
import { publishDraft } from "@/lib/features/library/drafts/publish-draft";
import { readDraftFile } from "@/lib/features/library/drafts/read-draft-file";
import { type DraftSave, saveDraft } from "@/lib/features/library/drafts/save-draft";
import { createSkill } from "@/lib/features/library/editing/create-skill";
import { startJobs } from "@/lib/features/workflows/deployment/start-jobs";
import { database } from "@/lib/server/database";
import { sha256 } from "@/lib/server/secrets";
import { unique } from "@/test/support/api-client";
import { actionsOn, admin, callerOf } from "./deployment";

const person = await admin.newPerson();
const [me, stranger] = [await callerOf(person), await callerOf(admin)];

function draft(overrides: Partial<DraftSave> = {}): DraftSave {
  const source = `---\nname: ${unique("draft")}\ndescription: D.\n---\nBody\n`;
  return {
    draft_id: randomUUID(),
    writer: randomUUID(),
    version: 0,
    source,
    slash_alias: null,
    ...overrides,
  };
}

function withFile(content: string): Partial<DraftSave> {
  const key = randomUUID();
  return {
    files: [{ path: "reference/a.md", key, size: content.length }],
    contents: [{ key, content }],
  };
}

const refusal = (status: number, code?: string) => ({ problem: { status, ...(code && { code }) } });

test("invalid text is kept as a draft, and stays one when saving it is refused", async () => {
  const broken = draft({ source: "---\nname: [oops\n", slash_alias: "/Not Valid" });
  const saved = await saveDraft(me, broken);
  await expect(publishDraft(me, saved)).rejects.toMatchObject(refusal(422));
  expect(await openDraftInEditor(me, saved)).toMatchObject({
    source: broken.source,
    slash_alias: "/Not Valid",
  });
});

test("saving makes a skill with its files, and ends the draft", async () => {
  const saved = await saveDraft(me, draft({ ...withFile("Rule"), slash_alias: "/drafted" }));
  const { id, slash_alias } = await publishDraft(me, saved);
  expect(slash_alias).toBe("/drafted");
  expect((await person.get(`/skills/${id}`)).body.reference_files).toMatchObject([
    { content: "Rule" },
  ]);
  expect(await openDraftInEditor(me, saved)).toMatchObject({
    draft: null,
    ended: {},
    skill: { id },
  });
  expect((await listDrafts(me, {})).items).not.toContainEqual(
    expect.objectContaining({ id: saved.draft_id }),
  );
});

test("a draft is private", async () => {
  const mine = draft(withFile("Rule"));
  const saved = await saveDraft(me, mine);
  const { draft_id } = saved;
  expect(await openDraftInEditor(stranger, saved)).toBeNull();
  expect((await listDrafts(stranger, {})).items).toEqual([]);
  for (const attempt of [
    () => saveDraft(stranger, mine),
    () => publishDraft(stranger, saved),
    () => discardDraft(stranger, { draft_id }),
    () => readDraftFile(stranger, { draft_id, key: mine.files![0]!.key, skill_id: null }),
  ]) {
    await expect(attempt()).rejects.toMatchObject(refusal(404));
  }
});

test("a repeated request is harmless, but a second window gets a draft of its own", async () => {
  const first = draft(withFile("Rule"));
  await saveDraft(me, first);
  expect(await saveDraft(me, first)).toEqual({ draft_id: first.draft_id, version: 2 });

  const other = await saveDraft(me, {
    ...first,
    writer: randomUUID(),
    version: 1,
    source: "Other",
    contents: [],
  });
  expect((await openDraftInEditor(me, first))?.source).toBe(first.source);
  expect((await openDraftInEditor(me, other))?.source).toBe("Other");
  expect(
    (await readDraftFile(me, { ...other, key: first.files![0]!.key, skill_id: null })).content,
  ).toBe("Rule");
  expect(await actionsOn(first.draft_id)).toEqual(["draft.created"]);
});

test("knowing a file's digest gives no access to it", async () => {
  const secret = await admin.newSkill({ files: [{ path: "a.md", content: "Secret" }] });
  const mine = await person.newSkill();
  const key = sha256("Secret");
  const saved = await saveDraft(
    me,
    draft({ base: { skill_id: mine.id, revision: 1 }, files: [{ path: "a.md", key, size: 6 }] }),
  );

  await expect(publishDraft(me, saved)).rejects.toMatchObject(refusal(422));
  for (const skill_id of [mine.id, secret.id]) {
    await expect(readDraftFile(me, { ...saved, key, skill_id })).rejects.toMatchObject(
      refusal(404),
    );
  }
  const intruding = await saveDraft(me, draft({ base: { skill_id: secret.id, revision: 1 } }));
  await expect(publishDraft(me, intruding)).rejects.toMatchObject(refusal(404));
  expect((await openDraftInEditor(me, intruding))?.skill).toBeNull();
});

test("an edit keeps the alias and files that it did not touch, and never overwrites a newer save", async () => {
  const skill = await person.newSkill({ files: [{ path: "a.md", content: "A" }] });
  const { source, files } = await openSkillInEditor(me, { skill_id: skill.id });
  const edit = () =>
    saveDraft(
      me,
      draft({ source: `${source}More`, files, base: { skill_id: skill.id, revision: 1 } }),
    );
  const [first, second] = [await edit(), await edit()];
  await person.must("PATCH", `/user-skills/${skill.id}`, { slash_alias: "/meanwhile" });

  expect(await publishDraft(me, first)).toMatchObject({ revision: 2, slash_alias: "/meanwhile" });
  expect((await person.get(`/skills/${skill.id}`)).body.files).toMatchObject([{ path: "a.md" }]);
  await expect(publishDraft(me, second)).rejects.toMatchObject(refusal(409, "stale_revision"));
});

test("losing access keeps the typing, but not the skill's files", async () => {
  const skill = await admin.newSkill({ files: [{ path: "a.md", content: "A" }] });
  const share = await admin.share(skill, person.asGrantee, "editor");
  const { files } = await openSkillInEditor(me, { skill_id: skill.id });
  const edit = draft({ files, base: { skill_id: skill.id, revision: 1 } });
  await saveDraft(me, edit);
  await admin.must("DELETE", `/user-skills/${skill.id}/shares/${share.id}`);

  const saved = await saveDraft(me, { ...edit, source: "Typed afterwards" });
  await expect(publishDraft(me, saved)).rejects.toMatchObject(refusal(404));
  expect(await openDraftInEditor(me, saved)).toMatchObject({
    orphaned: true,
    skill: null,
    files: [],
    source: "Typed afterwards",
  });
});

test("a draft is resumed only if it changes something, and says when the skill has moved on", async () => {
  const skill = await person.newSkill();
  const unchanged = draft({ source: skill.source, base: { skill_id: skill.id, revision: 1 } });
  await saveDraft(me, unchanged);
  const { source } = await person.must("PATCH", `/user-skills/${skill.id}`, { body: "Newer" });
  expect(await openSkillInEditor(me, { skill_id: skill.id })).toMatchObject({
    draft: null,
    source,
  });

  await saveDraft(me, { ...unchanged, source: "Mine" });
  expect(await openSkillInEditor(me, { skill_id: skill.id })).toMatchObject({
    source: "Mine",
    skill: { moved_on: true },
  });
});

test("a draft that another window has saved goes on as that skill, with its files", async () => {
  const first = draft(withFile("Rule"));
  const seen = await saveDraft(me, first);
  const inOther = await saveDraft(me, { ...first, ...seen, writer: randomUUID(), contents: [] });
  const skill = await publishDraft(me, inOther);
  expect(await publishDraft(me, inOther)).toEqual(skill);

  // The first reply to this is lost too.
  const more = { ...first, ...seen, source: `${first.source}More`, contents: [] };
  await saveDraft(me, more);
  const { continues, ...saved } = await saveDraft(me, more);
  expect(continues).toEqual({ skill_id: skill.id, revision: 1, slash_alias: "" });
  expect(await publishDraft(me, saved)).toMatchObject({ id: skill.id, revision: 2 });
  expect((await person.get(`/skills/${skill.id}`)).body.reference_files).toMatchObject([
    { content: "Rule" },
  ]);
});

test("a window that missed part of what was saved cannot write over it", async () => {
  const skill = await person.newSkill();
  const base = { skill_id: skill.id, revision: 1 };
  const first = draft({ ...withFile("Rule"), source: skill.source, base });
  const behind = { ...first, ...(await saveDraft(me, first)), contents: [] };
  await publishDraft(
    me,
    await saveDraft(me, { ...behind, writer: randomUUID(), source: `${skill.source}B` }),
  );

  const own = await saveDraft(me, { ...behind, source: `${skill.source}A` });
  await expect(publishDraft(me, own)).rejects.toMatchObject(refusal(409, "stale_revision"));
});

test("an editor's draft waits for an archived skill, of which it shows nothing new", async () => {
  const skill = await admin.newSkill({ files: [{ path: "a.md", content: "A" }] });
  await admin.share(skill, person.asGrantee, "editor");
  const { files } = await openSkillInEditor(me, { skill_id: skill.id });
  await admin.must("DELETE", `/user-skills/${skill.id}`);
  const edit = draft({ files, base: { skill_id: skill.id, revision: 1 } });
  const saved = await saveDraft(me, edit);
  expect(await openDraftInEditor(me, saved)).toMatchObject({
    files,
    skill: { id: skill.id, archived: true, base_fields: { description: "D." } },
  });
  await expect(publishDraft(me, saved)).rejects.toMatchObject(refusal(410, "skill_archived"));

  await admin.must("POST", `/user-skills/${skill.id}/restore`);
  expect(await publishDraft(me, saved)).toMatchObject({ id: skill.id, revision: 2 });
});

test("a command that is repeated under its key acts once, and for that person alone", async () => {
  const [repeatKey, { source }] = [randomUUID(), draft()];
  const create = (caller: typeof me) => createSkill({ ...caller, repeatKey }, { source });
  const [one, again, theirs] = await Promise.all([create(me), create(me), create(stranger)]);
  expect(again).toEqual(one);
  expect(theirs.id).not.toBe(one.id);
  expect(await actionsOn(one.id)).toEqual(["user_skill.created"]);
});

test("each person has an offline key of their own, whatever the sign-in", async () => {
  const key = await getOfflineKey(me, {});
  expect(await getOfflineKey(await callerOf(person), {})).toBe(key);
  expect(await getOfflineKey(stranger, {})).not.toBe(key);
});

test("two windows on one draft of the profile each keep their text", async () => {
  const start = { draft_id: randomUUID(), version: 0, base_revision: 0 };
  const type = (content_md: string, seen: object) =>
    saveProfileDraft(stranger, { ...start, ...seen, writer: randomUUID(), content_md });
  const seen = await type("One", {});
  await type("One two", seen);
  const own = await type("One three", seen);
  expect(await getProfileDraft(stranger, {})).toMatchObject({ content_md: "One three" });
  await type("", own);
  expect(await getProfileDraft(stranger, {})).toMatchObject({ content_md: "One two" });
});

test("old saved drafts and kept replies are purged at start and hourly, with nobody saving", async () => {
  const db = database();
  const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);
  const age = (id: string, days: number) =>
    db.draft.update({ where: { id }, data: { savedAt: daysAgo(days) } });
  const [old, recent, open] = [draft(withFile("Old")), draft(), draft()];
  for (const one of [old, recent]) await publishDraft(me, await saveDraft(me, one));
  await saveDraft(me, open);
  await age(old.draft_id, 31);
  await age(recent.draft_id, 29);
  const keys = [randomUUID(), randomUUID()];
  await db.keptReply.createMany({
    data: keys.map((key, at) => ({
      userId: person.id,
      key,
      sealed: "",
      createdAt: daysAgo(2 * at),
    })),
  });
  const left = async () => {
    const id = { in: [old, recent, open].map(({ draft_id }) => draft_id) };
    const drafts = await db.draft.findMany({ where: { id } });
    const replies = await db.keptReply.findMany({ where: { key: { in: keys } } });
    return new Set([...drafts.map(({ id }) => id), ...replies.map(({ key }) => key)]);
  };

  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  const stopJobs = startJobs();
  onTestFinished(() => stopJobs().then(() => void vi.useRealTimers()));
  await vi.waitFor(
    async () => expect(await left()).toEqual(new Set([recent.draft_id, open.draft_id, keys[0]])),
    20_000,
  );

  await age(recent.draft_id, 31);
  vi.advanceTimersByTime(60 * 60_000);
  await vi.waitFor(
    async () => expect(await left()).toEqual(new Set([open.draft_id, keys[0]])),
    20_000,
  );
});
