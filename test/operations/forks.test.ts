import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { prepareDeployment } from "@/lib/features/workflows/deployment/prepare-deployment";
import { database } from "@/lib/server/database";
import type { ApiClient } from "@/test/support/api-client";
import { actionsOn, admin, inboxOf } from "./deployment";

const owner = await admin.newPerson("Example Owner");
const forker = await admin.newPerson("Example Forker");

const BODY =
  "The cap is twelve months of fees, and notice is thirty days.\n\nAsk about insurance.\n";
const edit = (who: ApiClient, { id }: { id: string }, change: object) =>
  who.must("PATCH", `/user-skills/${id}`, change);
const rowOf = (who: ApiClient, { id }: { id: string }) => who.must("GET", `/user-skills/${id}`);

async function forked() {
  const files = [{ path: "reference/rules.md", content: "One.\n\nTwo.\n" }];
  const source = await owner.newSkill({ body: BODY, files });
  const share = await owner.share(source, forker.asGrantee);
  const fork = await forker.must("POST", `/skills/${source.id}/fork`);
  return {
    source,
    fork,
    revoke: () => owner.must("DELETE", `/user-skills/${source.id}/shares/${share.id}`),
    state: async () => (await forker.get(`/user-skills/${fork.id}/upstream`)).body.state,
    merge: (settlement = {}) => forker.post(`/user-skills/${fork.id}/upstream/merge`, settlement),
  };
}

describe("following the source", () => {
  test("edits to one paragraph, to fields and to files merge, and the fork keeps its names", async () => {
    const { source, fork, state, merge } = await forked();
    expect(await state()).toBe("current");
    await edit(forker, fork, {
      slug: "mine",
      display_name: "Mine",
      body: BODY.replace("twelve", "six"),
    });
    await edit(owner, source, {
      slug: "theirs",
      display_name: "Theirs",
      tags: ["fees"],
      body: BODY.replace("thirty", "sixty"),
      files: [{ path: "examples/one.md", content: "New" }],
    });
    expect(await state()).toBe("behind");
    expect(await inboxOf(forker)).toContainEqual(["source_updated", fork.id]);

    const merged = (await merge()).body;
    expect(merged).toMatchObject({
      slug: "mine",
      display_name: "Mine",
      tags: ["fees"],
      body: BODY.replace("twelve", "six").replace("thirty", "sixty"),
      forked_from: source.slug,
    });
    expect((await forker.get(`/skills/${fork.id}`)).body.files).toMatchObject([
      { path: "examples/one.md" },
    ]);
    expect(await state()).toBe("current");
    expect(await inboxOf(forker)).not.toContainEqual(["source_updated", fork.id]);

    const events = await actionsOn(fork.id);
    expect((await merge()).body).toEqual(merged);
    expect(await actionsOn(fork.id)).toEqual(events);
  });

  test("long instructions and files, which another process compares, merge like short ones", async () => {
    const { source, fork, merge } = await forked();
    const long = (text: string) => `${"Read each clause in turn.\n\n".repeat(2000)}${text}`;
    const content = (body: string, rules: string) => ({
      body: long(body),
      files: [{ path: "reference/rules.md", content: long(rules) }],
    });
    await edit(owner, source, content(BODY, "One and two."));
    await merge();
    const mine = BODY.replace("twelve", "six");
    await edit(forker, fork, content(mine, "Ten and two."));
    await edit(owner, source, content(BODY.replace("thirty", "sixty"), "Nine and two."));

    const offer = await forker.must("GET", `/user-skills/${fork.id}/upstream/changes`);
    expect(offer.conflicts).toMatchObject([{ mine: "Ten and two.", theirs: "Nine and two." }]);
    const { base_revision, source_revision } = offer;
    const merged = await merge({ choices: ["mine"], base_revision, source_revision });
    expect(merged.body.body).toBe(long(mine.replace("thirty", "sixty")));
  });

  test("a conflict changes nothing until it is settled, against the revisions that were seen", async () => {
    const { source, fork, state, merge } = await forked();
    const mine = await edit(forker, fork, { body: BODY.replace("twelve", "six") });
    await edit(owner, source, { body: BODY.replace("twelve", "nine") });
    expect((await merge()).body).toMatchObject({
      status: 409,
      code: "merge_conflict",
      conflicts: [
        { mine: expect.stringContaining("six"), theirs: expect.stringContaining("nine") },
      ],
    });
    expect(await rowOf(forker, fork)).toEqual(mine);

    await edit(owner, source, { body: BODY.replace("twelve", "zero") });
    const seen = { choices: ["mine"], base_revision: 2, source_revision: 2 };
    expect((await merge(seen)).body.code).toBe("stale_revision");
    expect((await merge({ choices: ["mine"] })).status).toBe(422);
    expect((await merge({ ...seen, source_revision: 3 })).body.body).toBe(mine.body);
    expect(await state()).toBe("current");
  });

  test("a fork of a library's skill follows an upgrade", async () => {
    const root = await mkdtemp(path.join(tmpdir(), "deskbook-library-"));
    onTestFinished(() => rm(root, { recursive: true }));
    vi.stubEnv("DESKBOOK_COMMUNITY_DIRS", root);
    await mkdir(path.join(root, "stock"));
    async function release(body: string) {
      await writeFile(
        path.join(root, "stock/SKILL.md"),
        `---\nname: stock\ndescription: D\n---\n${body}`,
      );
      await prepareDeployment();
    }
    await release(BODY);
    const fork = await forker.must("POST", "/skills/stock/fork");
    await release(`${BODY}\nNew in this release.\n`);
    const merged = await forker.must("POST", `/user-skills/${fork.id}/upstream/merge`);
    expect(merged.body).toContain("New in this release.");
  });

  test("after access is revoked, the fork works and learns nothing more of the source", async () => {
    const { source, fork, revoke, state, merge } = await forked();
    await edit(forker, fork, { description: "Better." });
    const suggestion = await forker.must("POST", `/user-skills/${fork.id}/upstream/suggest`);
    await revoke();
    const everything = () =>
      Promise.all(
        [
          ...["", "/upstream", "/upstream/changes", "/lineage", "/versions"].map(
            (part) => `/user-skills/${fork.id}${part}`,
          ),
          `/skills/${fork.id}`,
          `/suggestions/${suggestion.id}`,
          `/user-skills/${source.id}/compare?to=1`,
          "/inbox",
        ].map(async (route) => (await forker.get(route)).body),
      );

    const before = await everything();
    await edit(owner, source, { display_name: "SECRET", body: "SECRET" });
    await owner.must("POST", `/suggestions/${suggestion.id}/decision`, {
      decision: "decline",
      comment: "SECRET",
    });
    expect(await everything()).toEqual(before);
    await owner.must("DELETE", `/user-skills/${source.id}`);
    expect(await everything()).toEqual(before);
    expect(JSON.stringify(before)).not.toContain(source.id);

    expect(await state()).toBe("unavailable");
    expect((await merge()).body.code).toBe("upstream_unavailable");
    expect((await edit(forker, fork, { body: "Still mine." })).revision).toBe(3);
  });
});

test("lineage shows what the reader can see, and no trace of the rest", async () => {
  const { source, fork } = await forked();
  const third = await admin.newPerson();
  await forker.share(fork, third.asGrantee);
  const grandchild = await third.must("POST", `/skills/${fork.id}/fork`);
  await third.share(grandchild, { type: "everyone" });
  const family = async (who: ApiClient, { id }: { id: string }) =>
    (await who.get(`/user-skills/${id}/lineage`)).body.items.map(
      (relative: { id: string; parent_id: string }) => [relative.id, relative.parent_id],
    );

  expect(await family(forker, fork)).toEqual([
    [source.id, null],
    [fork.id, source.id],
    [grandchild.id, fork.id],
  ]);
  expect(await family(owner, source)).toEqual([[source.id, null]]);
  expect(await family(owner, grandchild)).toEqual([[grandchild.id, null]]);
});

describe("suggestions", () => {
  test("one from a fork merges with later edits, and its author keeps the credit", async () => {
    const { source, fork } = await forked();
    await edit(forker, fork, { display_name: "Mine", body: BODY.replace("twelve", "six") });
    const { id } = await forker.must("POST", `/user-skills/${fork.id}/upstream/suggest`, {
      note: "Shorter",
    });
    await edit(owner, source, { body: BODY.replace("thirty", "sixty") });
    expect(await inboxOf(owner)).toContainEqual(["suggestion_received", id]);
    expect((await owner.get(`/suggestions/${id}`)).body.changes.fields).toEqual([]);

    const accept = { decision: "accept" };
    expect((await forker.post(`/suggestions/${id}/decision`, accept)).status).toBe(403);
    expect((await admin.get(`/suggestions/${id}`)).status).toBe(404);
    await owner.must("POST", `/suggestions/${id}/decision`, accept);
    expect((await owner.post(`/suggestions/${id}/decision`, accept)).body.code).toBe(
      "suggestion_closed",
    );

    expect(await rowOf(owner, source)).toMatchObject({
      display_name: source.display_name,
      body: BODY.replace("twelve", "six").replace("thirty", "sixty"),
    });
    expect((await owner.get(`/user-skills/${source.id}/versions`)).body.items[0]).toMatchObject({
      actor_user_id: forker.id,
      accepted_by: "Example Owner",
      note: "Shorter",
    });
    expect(await inboxOf(forker)).toContainEqual(["suggestion_accepted", id]);
  });

  test("accepting one after a rollback does not put the withdrawn text back into use", async () => {
    const { source } = await forked();
    await edit(owner, source, { body: BODY.replace("twelve", "unlimited") });
    await owner.must("POST", `/user-skills/${source.id}/versions/1/publish`);
    const { id } = await forker.must("POST", `/skills/${source.id}/suggestions`, {
      description: "Clearer.",
    });
    await owner.must("POST", `/suggestions/${id}/decision`, { decision: "accept" });
    expect((await forker.get(`/skills/${source.id}`)).body.digest).toBe(source.digest);
  });

  test.each([
    ["accept", owner, "suggestion.accepted"],
    ["decline", owner, "suggestion.declined"],
    ["withdraw", forker, "suggestion.withdrawn"],
  ])("a decision to %s is audited as what it was", async (decision, who, action) => {
    const { source } = await forked();
    const { id } = await forker.must("POST", `/skills/${source.id}/suggestions`, { body: "New." });
    await who.must("POST", `/suggestions/${id}/decision`, { decision });
    const actions = await actionsOn(source.id);
    expect(actions.filter((name) => name.startsWith("suggestion.")).sort()).toEqual(
      [action, "suggestion.created"].sort(),
    );
  });

  test("a fork is not behind its own accepted suggestion", async () => {
    const { fork, state } = await forked();
    await edit(forker, fork, { body: "Better." });
    const { id } = await forker.must("POST", `/user-skills/${fork.id}/upstream/suggest`);
    await owner.must("POST", `/suggestions/${id}/decision`, { decision: "accept" });
    expect(await state()).toBe("current");
  });

  test("a fork that goes on editing conflicts with its accepted suggestion in neither direction", async () => {
    const { source, fork, merge } = await forked();
    const suggest = () => forker.post(`/user-skills/${fork.id}/upstream/suggest`);
    const accept = async () =>
      owner.must("POST", `/suggestions/${(await suggest()).body.id}/decision`, {
        decision: "accept",
      });
    const cap = (months: string) => edit(forker, fork, { body: BODY.replace("twelve", months) });
    await edit(owner, source, { body: BODY.replace("insurance", "audits") });
    await cap("six");
    await accept();
    expect((await suggest()).body.code).toBe("no_change");
    await cap("three");
    await accept();
    await cap("two");
    expect((await merge()).body.body).toBe(
      BODY.replace("twelve", "two").replace("insurance", "audits"),
    );
  });

  test("a second send makes no duplicate, and the fork shows the one that is open", async () => {
    const { source, fork } = await forked();
    const suggest = () => forker.must("POST", `/user-skills/${fork.id}/upstream/suggest`);
    await edit(forker, fork, { body: "Better." });
    expect(await suggest()).toEqual(await suggest());
    await edit(forker, fork, { body: "Best." });
    const { id } = await suggest();
    expect((await owner.get(`/user-skills/${source.id}/suggestions`)).body.items).toMatchObject([
      { id, status: "open" },
      { status: "withdrawn" },
    ]);
    expect(
      (await forker.get(`/user-skills/${fork.id}/upstream`)).body.source.open_suggestion_id,
    ).toBe(id);

    await owner.must("POST", `/suggestions/${id}/comments`, { body: "Why?" });
    expect(await inboxOf(forker)).toContainEqual(["suggestion_commented", id]);
    expect(await inboxOf(owner)).not.toContainEqual(["suggestion_commented", id]);
    await forker.must("POST", `/suggestions/${id}/comments`, { body: "Because." });
    expect(await inboxOf(owner)).toContainEqual(["suggestion_commented", id]);
  });

  test("an accepted one says that it still needs review, and its fork is not told to undo it", async () => {
    const { source, fork, state } = await forked();
    const team = await admin.newTeam({ admins: [owner] });
    await owner.must("PATCH", `/admin/teams/${team}`, { requires_review: true });
    await owner.share(source, { type: "team", id: team });
    await edit(forker, fork, { body: "Better." });
    const { id } = await forker.must("POST", `/user-skills/${fork.id}/upstream/suggest`);
    await owner.must("POST", `/suggestions/${id}/decision`, { decision: "accept" });
    expect((await forker.get(`/suggestions/${id}`)).body.waits_for).toBe("review");
    expect(await state()).toBe("current");
    expect(await inboxOf(forker)).not.toContainEqual(["source_updated", fork.id]);
  });

  test("a viewer's changes nothing when declined, and must be valid and change something", async () => {
    const { source } = await forked();
    const suggest = (change: object) => forker.post(`/skills/${source.id}/suggestions`, change);
    expect((await suggest({})).body.code).toBe("no_change");
    expect((await suggest({ description: "" })).body.code).toBe("invalid_skill");
    expect((await forker.post("/skills/nda-review/suggestions", { body: "x" })).status).toBe(403);

    const { id } = (await suggest({ files: [{ path: "notes.md", content: "Mine" }] })).body;
    expect((await owner.get(`/suggestions/${id}`)).body.changes.files).toEqual([
      { path: "notes.md", status: "added", text: { before: "", after: "Mine" } },
      {
        path: "reference/rules.md",
        status: "removed",
        text: { before: "One.\n\nTwo.\n", after: "" },
      },
    ]);
    await owner.must("POST", `/suggestions/${id}/decision`, {
      decision: "decline",
      comment: "No.",
    });
    expect(await rowOf(owner, source)).toEqual(source);
    expect((await forker.get(`/suggestions/${id}`)).body.comments).toMatchObject([{ body: "No." }]);
  });
});

test("a fork copies the revision that is asked for, if the forker may read it", async () => {
  const { source } = await forked();
  const fork = (revision: number) => forker.post(`/skills/${source.id}/fork`, { revision });
  await edit(owner, source, { body: "Second." });
  expect((await fork(1)).body.body).toBe(BODY);
  await owner.must("POST", `/user-skills/${source.id}/versions/1/publish`);
  expect((await fork(2)).status).toBe(404);
});

test("restoring adds a revision, and any two can be compared", async () => {
  const skill = await owner.newSkill({ body: BODY });
  await edit(owner, skill, { body: "Second.", description: "Changed." });
  const restored = await owner.must("POST", `/user-skills/${skill.id}/versions/1/restore`);
  expect(restored).toMatchObject({ revision: 3, digest: skill.digest });
  expect((await owner.get(`/user-skills/${skill.id}/compare?from=3&to=2`)).body).toMatchObject({
    fields: [{ label: "Description", before: skill.description, after: "Changed." }],
    body: { before: BODY, after: "Second." },
  });
});

test("the inbox counts as read only up to what was shown", async () => {
  const reader = await admin.newPerson();
  await owner.share(await owner.newSkill(), reader.asGrantee);
  const [shown] = (await reader.get("/inbox")).body.items;
  await owner.share(await owner.newSkill(), reader.asGrantee);
  await reader.must("POST", "/inbox/read", { until: shown.at });
  expect((await reader.get("/inbox")).body.items).toMatchObject([
    { kind: "shared", person: "Example Owner", unread: true },
    { id: shown.id, unread: false },
  ]);
});

test("forks that are made at once each get a number", async () => {
  const me = await admin.newPerson();
  const { id } = await me.newSkill({ slug: "popular" });
  const forks = await Promise.all(
    Array.from({ length: 8 }, () => me.must("POST", `/skills/${id}/fork`)),
  );
  expect(forks.map(({ slug }) => slug).sort()).toEqual([..."23456789"].map((n) => `popular-${n}`));
});

test("one person's burst of forks leaves connections for everyone else", async () => {
  const { source } = await forked();
  const blocked = () => database().$executeRaw`
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
  const forks = await database().$transaction(async (tx) => {
    await tx.$executeRaw`LOCK TABLE audit_events`;
    const forks = Array.from({ length: 12 }, () => forker.post(`/skills/${source.id}/fork`));
    await vi.waitUntil(async () => (await blocked()) >= 3, 30_000);
    await owner.must("GET", "/chats");
    expect(await blocked()).toBe(3);
    return forks;
  });
  for (const { status } of await Promise.all(forks)) expect(status).toBe(201);
});
