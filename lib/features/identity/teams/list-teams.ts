import { z } from "zod";
import { anyoneSignedIn, isAdmin, teamIdsOf } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery, paged, pageInput, pageOf, searchText } from "@/lib/server/operation";
import { teamRole } from "./membership";
import { presentTeam, teamView } from "./team";

export const listTeams = defineQuery({
  summary: "List your teams, or every team if you are an admin",
  route: "GET /teams",
  input: z.object({ q: searchText, ...pageInput }),
  output: pageOf(teamView.extend({ member_count: z.int(), caller_role: teamRole.nullable() })),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.team.findMany({
          where: { name: containing(input.q), id: isAdmin(actor) ? {} : { in: teamIdsOf(actor) } },
          include: { _count: { select: { members: true } } },
          orderBy: [{ name: "asc" }, { id: "asc" }],
          ...window,
        }),
      (team) => ({
        ...presentTeam(team),
        member_count: team._count.members,
        caller_role: actor.teamRoles[team.id] ?? null,
      }),
    ),
});
