import { symlinkSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { database } from "@/lib/server/database";
import { wakeWorker } from "@/lib/server/jobs/worker";
import { startGitServer } from "../support/git-server";
import "./background";
import { actionsOn, admin, inboxOf } from "./deployment";

const member = await admin.newPerson();
const skillFile = (name: string, body: string) =>
  `---\nname: ${name}\ndescription: About ${name}.\n---\n${body}\n`;

async function repository(token?: string) {
  const server = await startGitServer(token);
  onTestFinished(server.stop);
  return server;
}

const listed = async (id: string) =>
  (await admin.must("GET", "/admin/git-sources")).items.find(
    (one: { id: string }) => one.id === id,
  );

function settled(id: string) {
  return vi.waitUntil(
    async () => {
      const source = await listed(id);
      return !source.syncing && source;
    },
    { timeout: 50_000, interval: 25 },
  );
}

const add = async (fields: object) =>
  settled((await admin.must("POST", "/admin/git-sources", fields)).id);
const sync = async ({ id }: { id: string }) =>
  settled((await admin.must("POST", `/admin/git-sources/${id}/sync`)).id);
const lease = async () => (await member.get("/skills/lease")).body;

test("a library follows its repository through add, edit, break and remove, and a fork follows it", async () => {
  const repo = await repository();
  const first = repo.commit({
    "legal/property/leases/SKILL.md": skillFile("lease", "First."),
    "legal/property/leases/references/a.md": "A",
    "other/SKILL.md": skillFile("outside", "Not in the folder."),
  });
  const source = await add({ url: repo.url, branch: "trunk", folder: "/legal/" });
  expect(source).toMatchObject({ commit: first, skills: 1, error: null, notices: [] });
  const original = await lease();
  expect(original).toMatchObject({ scope: "community", on_demand_contents: [{ content: "A" }] });
  expect((await admin.patch(`/user-skills/${original.id}`, { body: "Mine." })).status).toBe(403);
  const fork = await member.must("POST", "/skills/lease/fork", { new_name: "my-lease" });

  const second = repo.commit({ "legal/property/leases/SKILL.md": skillFile("lease", "Second.") });
  await sync(source);
  const [latest] = (await member.must("GET", `/user-skills/${original.id}/versions`)).items;
  expect(latest).toMatchObject({ revision: 2, imported_from: `${repo.url} at ${second}` });
  expect((await member.must("GET", `/user-skills/${fork.id}/upstream`)).state).toBe("behind");
  expect((await member.must("POST", `/user-skills/${fork.id}/upstream/merge`, {})).body).toBe(
    "Second.\n",
  );

  repo.commit({
    "legal/property/leases/SKILL.md":
      "---\nname: lease\ndescription: [unclosed\n  : :\n---\nThird.",
  });
  expect((await sync(source)).notices).toEqual([
    expect.stringContaining("Skipped legal/property/leases: "),
  ]);
  expect(await lease()).toMatchObject({ revision: 2, content_md: "Second.\n" });

  repo.commit({ legal: null });
  expect(await sync(source)).toMatchObject({
    skills: 0,
    notices: ["The repository has no folder legal."],
  });
  expect((await lease()).status).toBe(404);
  expect((await member.must("GET", `/user-skills/${fork.id}/upstream`)).state).toBe("unavailable");

  repo.commit({ "legal/lease/SKILL.md": skillFile("lease", "Back.") });
  await database().job.updateMany({
    where: { runAt: { gt: new Date(Date.now() + 59 * 60_000) } },
    data: { runAt: new Date() },
  });
  wakeWorker();
  await settled(source.id);
  expect(await lease()).toMatchObject({ id: original.id, revision: 3 });

  await admin.must("DELETE", `/admin/git-sources/${source.id}`);
  expect((await lease()).status).toBe(404);
  await add({ url: repo.url, folder: "legal" });
  expect((await lease()).id).toBe(original.id);
});

test("where the firm requires review, each update and new skill waits for an admin", async () => {
  const requireReview = (review_for_everyone: boolean) =>
    admin.must("PATCH", "/admin/settings", { review_for_everyone });
  const used = async (name: string) => (await member.get(`/skills/${name}`)).body.content_md;
  const repo = await repository();
  repo.commit({ "a/SKILL.md": skillFile("deed", "First.") });
  const source = await add({ url: repo.url });
  await requireReview(true);
  onTestFinished(async () => void (await requireReview(false)));
  async function push(folder: string, text: string | null) {
    repo.commit({ [`${folder}/SKILL.md`]: text });
    return `/reviews/${(await sync(source)).reviews[0]?.id}`;
  }

  const refused = await push("a", skillFile("deed", "Second."));
  expect(await inboxOf(admin)).toContainEqual(["review_requested", refused.split("/")[2]]);
  expect((await member.post(`${refused}/decision`, { decision: "approve" })).status).toBe(404);
  await admin.must("POST", `${refused}/decision`, { decision: "request_changes" });
  expect(await used("deed")).toBe("First.\n");

  const review = await push("a", skillFile("deed", "Third."));
  expect(await admin.must("GET", review)).toMatchObject({
    changes: { body: { before: "First.\n", after: "Third.\n" } },
    earlier_reviews: [{ revision: 2, status: "changes_requested" }],
  });
  await admin.must("POST", `${review}/decision`, { decision: "approve" });
  expect((await member.get("/skills/deed")).body).toMatchObject({ revision: 3, attested: null });

  await push("a", null);
  await admin.must("POST", `${await push("a", skillFile("deed", "Back."))}/decision`, {
    decision: "request_changes",
  });
  await push("b", skillFile("will", "New."));
  expect([await used("deed"), await used("will")]).toEqual([undefined, undefined]);
  await requireReview(false);
  expect([await used("deed"), await used("will")]).toEqual([undefined, "New.\n"]);
  await push("a", skillFile("deed", "Mended."));
  expect(await used("deed")).toBe("Mended.\n");
});

test("a private repository needs its token, a link is refused, and a failure changes nothing", async () => {
  const repo = await repository("fictional-token");
  repo.commit({
    "SKILL.txt": "",
    "a/SKILL.md": skillFile("plain", "A."),
    "b/SKILL.md": skillFile("linked", "B."),
  });
  symlinkSync("../SKILL.txt", `${repo.folder}/b/notes.md`);
  repo.commit({});
  const source = await add({ url: repo.url });
  expect(source.error).toContain("Give an access token");

  const change = async (fields: object) =>
    settled((await admin.must("PATCH", `/admin/git-sources/${source.id}`, fields)).id);
  expect((await change({ access_token: "wrong" })).error).toContain("refused the access token");
  const synced = await change({ access_token: "fictional-token" });
  expect(synced).toMatchObject({
    skills: 1,
    error: null,
    notices: [expect.stringContaining("notes.md is a link")],
  });
  expect(JSON.stringify([synced, await database().gitSource.findMany()])).not.toContain(
    "fictional-token",
  );

  expect(await change({ branch: "gone" })).toMatchObject({
    skills: 1,
    error: expect.stringContaining("no branch named gone"),
  });
  repo.stop();
  expect(await sync(source)).toMatchObject({
    skills: 1,
    error: expect.stringContaining("could not be reached"),
  });
  expect(await actionsOn(source.id)).toEqual(
    expect.arrayContaining(["git_source.synced", "git_source.sync_failed"]),
  );
});

test("a sync that ends while the list is being read is listed with its result", async () => {
  const { id } = await add({ url: (await repository("fictional-token")).url });
  const { reading } = await database().$transaction(async (tx) => {
    // Holds the list up at the point where it asks what is still syncing.
    await tx.$executeRaw`LOCK TABLE jobs`;
    const reading = listed(id);
    await vi.waitUntil(
      async () => {
        const waiting = await database().$queryRaw<unknown[]>`
          SELECT 1 FROM pg_stat_activity WHERE datname = current_database()
            AND wait_event_type = 'Lock' AND query ~ '^\\s*SELECT'`;
        return waiting.length > 0;
      },
      { timeout: 50_000, interval: 25 },
    );
    await tx.gitSource.update({ where: { id }, data: { error: "The latest result." } });
    return { reading };
  });
  expect(await reading).toMatchObject({ syncing: false, error: "The latest result." });
});

test("a sync that is waiting to be tried again is still listed as syncing", async () => {
  const { id } = await add({ url: (await repository("fictional-token")).url });
  await database().job.updateMany({ where: { subjectId: id }, data: { failures: 1 } });
  expect((await listed(id)).syncing).toBe(true);
});

test.each([
  [{ url: "file:///tmp/skills" }, "url"],
  [{ url: "git@example.test:skills.git" }, "url"],
  [{ url: "https://name:token@example.test/skills.git" }, "url"],
  [{ url: "https://example.test/skills.git", folder: "../up" }, "folder"],
])("%j is refused", async (fields, field) => {
  expect((await admin.post("/admin/git-sources", fields)).body).toMatchObject({
    status: 422,
    errors: [{ field }],
  });
});

test("an address without .git works on a server that wants it", async () => {
  const repo = await repository();
  const commit = repo.commit({ "SKILL.md": skillFile("no-suffix", "Text.") });
  const source = await add({ url: repo.url.replace(/\.git$/, "") });
  expect(source).toMatchObject({ commit, skills: 1, error: null });
});

test("a skill that a built-in's name hides is reported", async () => {
  const repo = await repository();
  repo.commit({
    "nda/SKILL.md": skillFile("nda-review", "Ours."),
    "deeds/SKILL.md": skillFile("deeds", "Ours."),
  });
  expect((await add({ url: repo.url })).notices).toEqual([
    expect.stringContaining("A built-in skill answers to nda-review"),
  ]);
});
