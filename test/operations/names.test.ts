import { describe, expect, test } from "vitest";
import { acceptInvitation } from "@/lib/features/identity/accounts/accept-invitation";
import { listFacets } from "@/lib/features/library/browsing/list-facets";
import { PASSWORD, unique } from "@/test/support/api-client";
import { admin, callerOf } from "./deployment";

test("a renamed team frees its old name, takes its new one, and keeps its slug", async () => {
  const create = (name: string) => admin.post("/admin/teams", { name });
  const rename = (id: string, name: string) => admin.patch(`/admin/teams/${id}`, { name });
  const { id } = (await create("Property")).body;
  expect((await rename(id, "Real Estate")).body.slug).toBe("property");

  const second = (await create("Property")).body;
  expect(second.slug).toBe("property-2");
  for (const refused of [await create("real-estate"), await rename(second.id, "REAL ESTATE")]) {
    expect(refused).toMatchObject({ status: 409, body: { errors: [{ field: "name" }] } });
  }
  expect((await rename(id, "Real estate")).status).toBe(200);
  const racing = await Promise.all([create("Tax"), rename(id, "Tax"), create("tax")]);
  expect(racing.filter(({ status }) => status === 409)).toHaveLength(2);
});

test("tags that differ by case, spaces or hyphens are one tag", async () => {
  const me = await admin.newPerson();
  const spellings = ["Real Estate", "real estate", "real-estate", "RealEstate"];
  for (const tag of spellings) await me.newSkill({ tags: [tag] });
  await me.newSkill({ tags: ["real estate", "Real-Estate", "C++", "C#", "Économie", "économie"] });

  const { tags } = await listFacets(await callerOf(me), {});
  expect(tags.filter((tag) => /estate|^c\W|conomie/i.test(tag)).sort()).toEqual([
    "c#",
    "c++",
    "real-estate",
    "économie",
  ]);
  for (const tag of spellings) {
    expect(await me.must("GET", `/skills?${new URLSearchParams({ tag })}`)).toHaveLength(5);
  }
});

describe("a mistyped invitation", () => {
  const invite = (email = `${unique("typo")}@example.test`) =>
    admin.must("POST", "/admin/users", { email, display_name: "Exmaple Invitee" });
  const accept = ({ invitation_url }: { invitation_url: string }) =>
    acceptInvitation(
      { actor: null, requestId: "test" },
      {
        token: invitation_url.split("/").at(-1)!,
        display_name: "Example Invitee",
        password: PASSWORD,
      },
    );

  test("is corrected with a new link, but not once it is accepted", async () => {
    const invitee = await invite();
    const path = `/admin/users/${invitee.id}/invitation`;
    expect((await admin.patch(path, { email: admin.email })).body.code).toBe("email_taken");
    const corrected = await admin.must("PATCH", path, { email: "right@example.test" });
    expect(corrected).toMatchObject({ id: invitee.id, email: "right@example.test" });

    await expect(accept(invitee)).rejects.toThrow("expired");
    await accept(corrected);
    for (const reply of [
      await admin.patch(path, { email: "x@example.test" }),
      await admin.delete(path),
    ]) {
      expect(reply.body.code).toBe("already_joined");
    }
  });

  test("is deleted with its teams and shares, and keeps its name in the log", async () => {
    const [invitee, owner] = [await invite(), await admin.newPerson()];
    const team = await admin.newTeam({ admins: [owner], members: [invitee] });
    const skill = await owner.newSkill();
    await owner.share(skill, { type: "user", id: invitee.id });
    await admin.must("DELETE", `/admin/users/${invitee.id}/invitation`);

    await expect(accept(invitee)).rejects.toThrow("expired");
    expect((await owner.must("GET", `/teams/${team}`)).members).toHaveLength(1);
    expect((await invite(invitee.email)).id).not.toBe(invitee.id);
    const { items } = await admin.must("GET", `/admin/audit-log?skill_id=${skill.id}&limit=2`);
    const names = { [invitee.id]: "Exmaple Invitee" };
    expect(items).toMatchObject([
      { action: "user_skill.unshared", names },
      { action: "user_skill.shared", names },
    ]);
  });
});

test("a rolled-back skill whose name was taken is restored with the text that was in use", async () => {
  const slug = unique("rolled-back");
  const path = `/user-skills/${(await admin.newSkill({ slug, body: "Twelve months." })).id}`;
  await admin.must("PATCH", path, { body: "Ninety months." });
  await admin.must("POST", `${path}/versions/1/publish`);
  await admin.must("DELETE", path);
  await admin.newSkill({ slug });
  expect(await admin.must("POST", `${path}/restore`, { new_name: `${slug}-again` })).toMatchObject({
    slug: `${slug}-again`,
    body: "Twelve months.",
    published: true,
  });
});
