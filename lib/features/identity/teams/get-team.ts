import { z } from "zod";
import { canManageTeam, isAdmin } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findTeam, presentTeam } from "./team";

export const getTeam = defineQuery({
  route: "GET /teams/{team_id}",
  input: z.object({ team_id: id }),
  authorize: (ctx, { team_id }) => findTeam(ctx, team_id),
  async run({ db, actor }, _input, team) {
    const members = await db.teamMember.findMany({
      where: { teamId: team.id },
      include: { user: true },
      orderBy: { user: { displayName: "asc" } },
    });
    return {
      ...presentTeam(team),
      can: { manage: canManageTeam(actor, team.id), delete: isAdmin(actor) },
      members: members.map(({ user, role }) => ({
        user_id: user.id,
        display_name: user.displayName,
        email: user.email,
        role,
        deactivated: user.deactivatedAt !== null,
      })),
    };
  },
});

export type TeamDetail = ResultOf<typeof getTeam>;
