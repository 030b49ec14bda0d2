import { z } from "zod";
import { findActiveUser } from "@/lib/features/identity/accounts/user";
import { defineCommand, id } from "@/lib/server/operation";
import { insertMember, membership, teamRole } from "./membership";
import { lockTeamToManage } from "./team";

export const addMember = defineCommand({
  summary: "Add a person to a team",
  route: "POST /admin/teams/{team_id}/members",
  status: 201,
  input: z.strictObject({ team_id: id, user_id: id, role: teamRole.default("member") }),
  output: membership,
  authorize: (ctx, { team_id }) => lockTeamToManage(ctx, team_id),
  async run({ db }, member, team) {
    const user = await findActiveUser(db, member.user_id);
    return { result: member, events: [await insertMember(db, team, user.id, member.role)] };
  },
});
