import { expect, test } from "vitest";
import { viewSkill } from "@/lib/features/library/browsing/view-skill";
import { authenticate } from "@/lib/server/access/actor";
import type { ApiClient } from "@/test/support/api-client";
import { admin } from "./deployment";

const owner = await admin.newPerson("Example Owner");
const files = [{ path: "examples/one.md", content: "An illustrative example." }];

const ask = (skill: { id: string }, reviewer: ApiClient) =>
  owner.must("POST", `/user-skills/${skill.id}/reviews`, {
    reviewer_ids: [reviewer.id],
    attestation: { role: "Partner", jurisdictions: ["New York"] },
  });
const requestsTo = async (person: ApiClient, query = "") =>
  (await person.must("GET", `/inbox${query}`)).items.filter(
    ({ kind }: { kind: string }) => kind === "review_requested",
  );

async function teamWith(member: ApiClient, requires_review: boolean) {
  const id = await admin.newTeam({ admins: [owner], members: [member] });
  await owner.must("PATCH", `/admin/teams/${id}`, { requires_review });
  return id;
}

/** Each gives a reviewer a way to a new skill, and returns the skill and how to take that away. */
const WAYS: Record<string, (reviewer: ApiClient) => Promise<[{ id: string }, string]>> = {
  async "a share"(reviewer) {
    const skill = await owner.newSkill({ files });
    const share = await owner.share(skill, reviewer.asGrantee);
    return [skill, `/user-skills/${skill.id}/shares/${share.id}`];
  },
  async "a team's share that awaits approval"(reviewer) {
    const skill = await owner.newSkill({ files });
    const share = await owner.share(skill, { type: "team", id: await teamWith(reviewer, true) });
    return [skill, `/user-skills/${skill.id}/shares/${share.id}`];
  },
  async "a place in the team"(reviewer) {
    const team = await teamWith(reviewer, false);
    const skill = await owner.newSkill({ files, owner_team_id: team });
    return [skill, `/admin/teams/${team}/members/${reviewer.id}`];
  },
  async "a place in a team that awaits approval"(reviewer) {
    const team = await teamWith(reviewer, true);
    const skill = await owner.newSkill({ files, owner_team_id: team });
    return [skill, `/admin/teams/${team}/members/${reviewer.id}`];
  },
};

async function isAwaited(skill: { id: string }, review: { id: string }) {
  const { reviewers } = await owner.must("GET", `/reviews/${review.id}`);
  const caller = { actor: await authenticate(owner.token), requestId: "test" };
  const { review: state } = await viewSkill(caller, { ref: skill.id });
  expect(state?.reviewers_gone).toBe(!reviewers[0].awaited);
  return reviewers[0].awaited;
}

test.each(Object.keys(WAYS))("a reviewer who loses %s loses the request", async (way) => {
  const reviewer = await admin.newPerson();
  const [skill, removal] = await WAYS[way]!(reviewer);
  const review = await ask(skill, reviewer);
  expect(await requestsTo(reviewer)).toHaveLength(1);
  expect(await isAwaited(skill, review)).toBe(true);

  await owner.must("DELETE", removal);
  expect(await requestsTo(reviewer)).toEqual([]);
  expect((await reviewer.get(`/reviews/${review.id}`)).status).toBe(404);
  expect(await isAwaited(skill, review)).toBe(false);
});

test("a guest knows the skill only by the title in the revision that they were shown", async () => {
  const guest = await admin.newPerson();
  const skill = await owner.newSkill({ files, display_name: "As submitted" });
  const review = await ask(skill, guest);
  await owner.must("PATCH", `/user-skills/${skill.id}`, { display_name: "Zebra deal" });
  expect(await requestsTo(guest)).toMatchObject([{ title: "As submitted" }]);
  expect(await requestsTo(guest, "?q=zebra")).toEqual([]);

  await admin.must("POST", `/admin/users/${guest.id}/deactivate`);
  expect(await isAwaited(skill, review)).toBe(false);
});
