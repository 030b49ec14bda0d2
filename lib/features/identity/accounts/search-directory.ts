import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery, flag, searchText, uuid } from "@/lib/server/operation";
import { JOINED, peopleMatching } from "./user";

const MATCHES_SHOWN = 6;

export const searchDirectory = defineQuery({
  summary: "Find colleagues and teams by name",
  route: "GET /directory",
  input: z.object({
    q: searchText,
    joined: flag.describe("Leaves out those who have yet to accept their invitation."),
  }),
  output: z.object({
    people: z.array(z.object({ id: uuid, name: z.string(), email: z.string() })),
    teams: z.array(z.object({ id: uuid, name: z.string(), member_count: z.int() })),
  }),
  authorize: anyoneSignedIn,
  async run({ db }, { q, joined }) {
    const matching = peopleMatching(q);
    const [people, teams] = await Promise.all([
      db.user.findMany({
        ...matching,
        where: { ...matching.where, deactivatedAt: null, AND: joined ? JOINED : undefined },
        take: MATCHES_SHOWN,
      }),
      db.team.findMany({
        where: { name: containing(q) },
        orderBy: { name: "asc" },
        take: MATCHES_SHOWN,
        include: { _count: { select: { members: true } } },
      }),
    ]);
    return {
      people: people.map(({ id, displayName, email }) => ({ id, name: displayName, email })),
      teams: teams.map(({ id, name, _count }) => ({ id, name, member_count: _count.members })),
    };
  },
});
