import { z } from "zod";
import { adminsOnly } from "@/lib/access/account-policy";
import type { NewAuditEvent } from "@/lib/audit/event";
import { shareDetails } from "@/lib/features/sharing/share-details";
import { lockSkill } from "@/lib/features/skills/guarded-skill";
import { skillEvent } from "@/lib/features/skills/skill-event";
import { lockTeamsOf, teamsLedOnlyBy } from "@/lib/features/teams/membership";
import { teamEvent } from "@/lib/features/teams/team";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import type { Db, User } from "@/lib/platform/database";
import { conflict } from "@/lib/platform/errors";
import { withdrawInvitation } from "./invitations";
import { userEvent } from "./user";

/** Deletes the account of someone who never joined, and frees its email. */
export const deleteInvitation = defineCommand({
  input: z.strictObject({ user_id: id }),
  authorize: adminsOnly,
  async run({ db }, { user_id: userId }) {
    const user = await withdrawInvitation(db, userId);
    if ((await db.skill.count({ where: { ownerUserId: userId } })) > 0) {
      const detail = `Skills were handed over to ${user.displayName}, so their account must stay.`;
      throw conflict("owns_skills", detail);
    }
    const events = [...(await leaveTeams(db, user)), ...(await endShares(db, userId))];
    await db.reviewer.deleteMany({ where: { userId } });
    await db.skillSwitch.deleteMany({ where: { userId } });
    await db.user.delete({ where: { id: userId } });

    const details = { previous_name: user.displayName, previous_email: user.email };
    return {
      result: null,
      events: [...events, userEvent("user.invitation_deleted", userId, details)],
    };
  },
});

async function leaveTeams(db: Db, { id: userId, displayName }: User): Promise<NewAuditEvent[]> {
  await lockTeamsOf(db, userId);
  const [led] = await teamsLedOnlyBy(db, userId);
  if (led) {
    const detail = `${displayName} is the only admin of ${led.name}. Make someone else its admin first.`;
    throw conflict("last_admin", detail);
  }
  const teams = await db.team.findMany({ where: { members: { some: { userId } } } });
  await db.teamMember.deleteMany({ where: { userId } });
  return teams.map((team) => teamEvent("team.member_removed", team, { user_id: userId }));
}

async function endShares(db: Db, userId: string): Promise<NewAuditEvent[]> {
  const shares = await db.share.findMany({ where: { userId }, orderBy: { skillId: "asc" } });
  for (const { skillId } of shares) await lockSkill(db, skillId);
  await db.share.deleteMany({ where: { userId } });
  return shares.map((share) =>
    skillEvent("user_skill.unshared", { id: share.skillId }, shareDetails(share)),
  );
}
