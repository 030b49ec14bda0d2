import { expect, test } from "vitest";
import { viewSkill } from "@/lib/features/library/browsing/view-skill";
import { PASSWORD } from "@/test/support/api-client";
import { actionsOn, admin, anonymous, callerOf, inboxOf } from "./deployment";

const deactivate = ({ id }: { id: string }, body = {}) =>
  admin.post(`/admin/users/${id}/deactivate`, body);

test("deactivating ends every way in at once, and reactivating revives only the password", async () => {
  const leaver = await admin.newPerson("Example Leaver");
  const account = { email: leaver.email, password: PASSWORD };
  expect((await leaver.post(`/admin/users/${admin.id}/deactivate`)).status).toBe(403);
  await deactivate(leaver);

  expect((await leaver.get("/skills")).status).toBe(401);
  expect((await anonymous.post("/auth/login", account)).status).toBe(401);
  expect((await admin.get("/directory?q=leaver")).body.people).toEqual([]);

  await admin.must("POST", `/admin/users/${leaver.id}/reactivate`);
  expect((await leaver.get("/skills")).status).toBe(401);
  expect((await anonymous.post("/auth/login", account)).status).toBe(200);
  expect(await actionsOn(leaver.id)).toEqual(
    expect.arrayContaining(["user.deactivated", "user.reactivated"]),
  );
});

test("shared skills are handed over, renamed once the admin agrees, and private ones are not", async () => {
  const [leaver, heir, colleague] = [
    await admin.newPerson(),
    await admin.newPerson(),
    await admin.newPerson(),
  ];
  const shared = await leaver.newSkill({ slug: "leases", slash_alias: "/lease" });
  const secret = await leaver.newSkill();
  await leaver.share(shared, colleague.asGrantee);
  await heir.newSkill({ slug: "leases", slash_alias: "/lease" });
  const handOver = (more = {}) =>
    admin.post(`/admin/users/${leaver.id}/hand-over`, { successor_id: heir.id, ...more });
  expect((await handOver()).body.code).toBe("still_active");

  await deactivate(leaver);
  const { body: question } = await handOver();
  expect(question.code).toBe("names_taken");
  expect(question.detail).toMatch(/1 would get a number.*1 would lose the slash alias/);
  expect(question.detail).not.toContain("lease");
  expect((await heir.get(`/skills/${shared.id}`)).status).toBe(404);
  expect(await inboxOf(heir)).toEqual([]);

  expect((await handOver({ on_conflict: "rename" })).body).toEqual({ moved: 1, left: 0 });
  expect((await heir.must("GET", "/inbox")).items).toMatchObject([
    { kind: "handed_over", id: shared.id, former_slug: "leases", dropped_alias: "/lease" },
  ]);
  expect((await heir.get(`/user-skills/${shared.id}`)).body).toMatchObject({
    owner_user_id: heir.id,
    slug: "leases-2",
    slash_alias: null,
  });
  expect((await viewSkill(await callerOf(heir), { ref: shared.id })).enabled).toBe(false);
  expect((await colleague.get(`/skills/${shared.id}`)).status).toBe(200);
  expect((await heir.get(`/skills/${secret.id}`)).status).toBe(404);
});

test("neither the deployment nor a team can lose its last admin", async () => {
  expect((await deactivate(admin)).body.code).toBe("last_admin");

  const [first, second, member] = [
    await admin.newPerson(),
    await admin.newPerson(),
    await admin.newPerson(),
  ];
  const team = await admin.newTeam({ admins: [first, second], members: [member] });
  await admin.delete(`/admin/teams/${team}/members/${admin.id}`);
  const racing = await Promise.all([deactivate(first), deactivate(second)]);
  expect(racing.map(({ status }) => status).sort()).toEqual([204, 409]);

  const last = racing[0].status === 204 ? second : first;
  expect((await admin.delete(`/admin/teams/${team}/members/${last.id}`)).body.code).toBe(
    "last_admin",
  );
  expect((await deactivate(last, { successor_id: member.id })).status).toBe(204);
  expect((await member.get(`/teams/${team}`)).body.can.manage).toBe(true);
  expect(await inboxOf(member)).toEqual([["team_handed_over", team]]);
});

test("a successor must be chosen, and must have joined", async () => {
  const leaver = await admin.newPerson();
  await deactivate(leaver);
  const invited = { email: "invited@example.test", display_name: "Example Invitee" };
  const { id } = await admin.must("POST", "/admin/users", invited);
  const handOver = (body: object) => admin.post(`/admin/users/${leaver.id}/hand-over`, body);

  expect((await handOver({})).body.errors).toEqual([
    { field: "successor_id", message: "Choose one first." },
  ]);
  expect((await handOver({ successor_id: id })).body.code).toBe("not_joined");
  expect((await admin.must("GET", "/directory?q=invitee")).people).toMatchObject([{ id }]);
  expect((await admin.must("GET", "/directory?q=invitee&joined=true")).people).toEqual([]);
});

test("deleting a team destroys no skill", async () => {
  const lead = await admin.newPerson();
  const team = await admin.newTeam({ admins: [lead] });
  const [active, archived] = [
    await lead.newSkill({ owner_team_id: team }),
    await lead.newSkill({ owner_team_id: team }),
  ];
  await lead.must("DELETE", `/user-skills/${archived.id}`);
  expect((await admin.delete(`/admin/teams/${team}`)).body.code).toBe("team_owns_skills");

  await admin.must("DELETE", `/admin/teams/${team}`, { successor_id: lead.id });
  for (const { id, digest } of [active, archived]) {
    expect((await lead.get(`/user-skills/${id}`)).body).toMatchObject({
      owner_user_id: lead.id,
      digest,
    });
  }
});
