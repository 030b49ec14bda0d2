import { z } from "zod";
import { anyoneSignedIn, isAdmin, teamIdsOf } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";
import { presentTeam } from "./team";

/** The caller's teams; for an admin, all teams. */
export const listTeams = defineQuery({
  route: "GET /teams",
  input: z.object({ q: searchText, ...pageInput }),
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
