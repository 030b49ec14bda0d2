import { z } from "zod";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findMember, refuseIfLastAdmin } from "./membership";
import { lockTeamToManage, teamEvent } from "./team";

export const removeMember = defineCommand({
  input: z.strictObject({ team_id: id, user_id: id }),
  authorize: (ctx, { team_id }) => lockTeamToManage(ctx, team_id),
  async run({ db }, { user_id }, team) {
    const member = await findMember(db, team.id, user_id);
    await refuseIfLastAdmin(db, member);
    await db.teamMember.deleteMany({ where: member });
    return { result: null, events: [teamEvent("team.member_removed", team, { user_id })] };
  },
});
