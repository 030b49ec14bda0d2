import { describe, expect, test } from "vitest";
import { acceptInvitation } from "@/lib/features/identity/accounts/accept-invitation";
import { createFirstAdmin } from "@/lib/features/identity/accounts/create-first-admin";
import { database } from "@/lib/server/database";
import { PASSWORD, unique } from "@/test/support/api-client";
import { actionsOn, admin, anonymous, firstStart, ORIGIN } from "./deployment";

const nobody = { actor: null, requestId: "test" };
const join = (url: string) =>
  acceptInvitation(nobody, {
    token: url.split("/").at(-1)!,
    display_name: "Example Joiner",
    password: PASSWORD,
  });
const invite = () =>
  admin.must("POST", "/admin/users", {
    email: `${unique("new")}@example.test`,
    display_name: "Invited",
  });

describe("signing in", () => {
  test("an admin from the settings leaves no set-up link", () => {
    expect(firstStart).toEqual({ setupPath: null, notices: [] });
  });

  test("ignores the email's case and stray spaces", async () => {
    const person = await admin.newPerson();
    const again = await anonymous.signIn({
      email: ` ${person.email.toUpperCase()} `,
      password: PASSWORD,
    });
    expect(again.id).toBe(person.id);
  });

  test("a wrong password and an unknown email look alike, and are recorded", async () => {
    const person = await admin.newPerson();
    const wrong = await anonymous.post("/auth/login", { email: person.email, password: "wrong" });
    const unknown = await anonymous.post("/auth/login", {
      email: "no@example.test",
      password: "wrong",
    });
    expect(wrong.status).toBe(401);
    expect(unknown.body).toEqual(wrong.body);
    expect(await actionsOn(person.id)).toEqual([
      "user.created",
      "auth.signed_in",
      "auth.sign_in_failed",
    ]);
  });

  test("a token stops working on sign-out and on expiry", async () => {
    const [leaver, idler] = [await admin.newPerson(), await admin.newPerson()];
    await leaver.must("POST", "/auth/logout");
    await database().credential.updateMany({
      where: { userId: idler.id },
      data: { expiresAt: new Date() },
    });
    for (const person of [leaver, idler, anonymous])
      expect((await person.get("/skills")).status).toBe(401);
  });
});

describe("invitations", () => {
  test("work once, even when used twice at the same moment", async () => {
    const { invitation_url, email } = await invite();
    expect(invitation_url).toMatch(`${ORIGIN}/invite/`);
    expect((await anonymous.post("/auth/login", { email, password: PASSWORD })).status).toBe(401);

    const uses = await Promise.allSettled([join(invitation_url), join(invitation_url)]);
    expect(uses.map((use) => use.status).sort()).toEqual(["fulfilled", "rejected"]);
    expect((await anonymous.post("/auth/login", { email, password: PASSWORD })).status).toBe(200);
  });

  test("die when renewed or expired, and cannot reset a password", async () => {
    const { id, invitation_url } = await invite();
    const renew = () => admin.post(`/admin/users/${id}/invitation`);
    const second = (await renew()).body.invitation_url;
    await expect(join(invitation_url)).rejects.toThrow(/expired/);
    await database().invitation.updateMany({
      where: { userId: id },
      data: { expiresAt: new Date() },
    });
    await expect(join(second)).rejects.toThrow(/expired/);

    await join((await renew()).body.invitation_url);
    expect((await renew()).status).toBe(409);
  });

  test("cannot be used as a set-up link", async () => {
    const token = (await invite()).invitation_url.split("/").at(-1);
    const account = { token, email: "boss@example.test", display_name: "Boss", password: PASSWORD };
    await expect(createFirstAdmin(nobody, account)).rejects.toThrow(/expired/);
  });
});

describe("roles", () => {
  test.each([
    ["member", 403],
    ["auditor", 200],
  ])("a %s cannot administer, and gets %i for the audit log", async (role, audit) => {
    const person = await admin.newPerson("Example Person", role);
    const replies = await Promise.all([
      person.get("/admin/users"),
      person.post("/admin/users", { email: "x@example.test", display_name: "X" }),
      person.patch(`/admin/users/${person.id}`, { role: "admin" }),
      person.post("/admin/teams", { slug: "x", name: "X" }),
      person.get("/admin/audit-log"),
      person.post("/admin/audit-log/verify"),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([403, 403, 403, 403, audit, audit]);
  });

  test("the last admin cannot step down", async () => {
    expect((await admin.patch(`/admin/users/${admin.id}`, { role: "member" })).body.code).toBe(
      "last_admin",
    );
    expect((await admin.get("/users/me")).body.role).toBe("admin");
  });

  test("an email has one account", async () => {
    const twin = { email: admin.email.toUpperCase(), display_name: "Twin" };
    expect((await admin.post("/admin/users", twin)).status).toBe(409);
  });
});

test("an API token is stored hashed, and only its owner can revoke it", async () => {
  const [person, program] = [await admin.newPerson(), await admin.newPerson()];
  const { id, token } = await person.must("POST", "/tokens", { name: "Nightly export" });
  program.token = token;
  expect((await program.get("/users/me")).body.id).toBe(person.id);
  expect(JSON.stringify(await database().credential.findMany())).not.toContain(token);
  expect(JSON.stringify((await person.get("/tokens")).body)).not.toContain(token);

  expect((await admin.delete(`/tokens/${id}`)).status).toBe(404);
  expect((await person.delete(`/tokens/${id}`)).status).toBe(204);
  expect((await program.get("/users/me")).status).toBe(401);
});

describe("teams", () => {
  test("are managed by their own admins, seen by members and hidden from others", async () => {
    const [lead, member, other] = [
      await admin.newPerson(),
      await admin.newPerson(),
      await admin.newPerson(),
    ];
    const team = await admin.newTeam({ admins: [lead], members: [member] });
    const add = { user_id: other.id, role: "member" };
    const statuses = [];
    for (const person of [other, member, lead, lead]) {
      statuses.push((await person.post(`/admin/teams/${team}/members`, add)).status);
    }
    expect(statuses).toEqual([404, 403, 201, 409]);
    expect((await member.get("/teams")).body.items).toMatchObject([{ id: team, member_count: 3 }]);
    expect((await lead.patch(`/admin/teams/${team}`, { name: "Renamed" })).body.name).toBe(
      "Renamed",
    );
    expect((await lead.delete(`/admin/teams/${team}`)).status).toBe(403);
  });

  test("keep an admin, even when two leave at once", async () => {
    const admins = [await admin.newPerson(), await admin.newPerson()];
    const team = await admin.newTeam({ admins });
    const replies = await Promise.all(
      admins.map(({ id }) => admin.patch(`/admin/teams/${team}/members/${id}`, { role: "member" })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test("can be deleted only once they own no skill", async () => {
    const lead = await admin.newPerson();
    const team = await admin.newTeam({ admins: [lead] });
    const skill = await lead.newSkill({ owner_team_id: team });
    expect((await admin.delete(`/admin/teams/${team}`)).body.code).toBe("team_owns_skills");

    await lead.must("POST", `/user-skills/${skill.id}/transfer`, { owner_team_id: null });
    expect((await admin.delete(`/admin/teams/${team}`)).status).toBe(204);
    expect(await actionsOn(team)).toEqual(["team.created", "team.member_added", "team.deleted"]);
  });
});

test.each([
  ["POST", "/user-skills", "{not json", 400, "malformed_body"],
  ["POST", "/user-skills", "[]", 400, "malformed_body"],
  ["POST", "/lint", `{"source":${"[".repeat(5000)}${"]".repeat(5000)}}`, 422, "invalid_input"],
  ["GET", "/user-skills/not-an-id", undefined, 404, "not_found"],
  ["GET", "/skills?q=%00", undefined, 422, "invalid_input"],
  ["GET", "/no-such-thing", undefined, 404, "no_such_route"],
  ["PUT", "/skills", "{}", 405, "method_not_allowed"],
])("a malformed request %# gets a problem document", async (method, path, body, status, code) => {
  expect(await (await admin.raw(method, path, body)).json()).toMatchObject({ status, code });
});

test("a large body is refused before sign-in", async () => {
  const { status } = await anonymous.post("/auth/login", { email: "x".repeat(2 ** 21) });
  expect(status).toBe(413);
});
