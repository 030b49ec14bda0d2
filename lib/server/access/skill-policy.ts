import "server-only";
import type { Share, Skill } from "@/lib/server/database";
import type { Viewer } from "./actor";

// skill-filter.ts states the same rules in SQL, for lists. A property test holds the two together.

export type SkillPermission = "view" | "edit" | "manage";
export type SkillAbilities = Record<SkillPermission, boolean>;

type Grant = Pick<Share, "granteeType" | "userId" | "teamId" | "role" | "held">;

export interface GuardedSkill extends Pick<
  Skill,
  "ownerUserId" | "ownerTeamId" | "library" | "archivedAt" | "heldBack"
> {
  shares: Grant[];
}

/** An account role gives nothing here: admins and auditors cannot read a private skill. */
export function skillAbilities(actor: Viewer, skill: GuardedSkill): SkillAbilities {
  const teamRole = skill.ownerTeamId === null ? undefined : actor.teamRoles[skill.ownerTeamId];
  const manage = skill.ownerUserId === actor.id || teamRole === "admin";
  if (skill.archivedAt) return { view: manage, edit: manage, manage };

  const grants = skill.shares.filter((share) => !share.held && reaches(share, actor));
  const throughOwner = (teamRole !== undefined || skill.library !== null) && !skill.heldBack;
  return {
    view: manage || throughOwner || grants.length > 0,
    edit: manage || grants.some((grant) => grant.role === "editor"),
    manage,
  };
}

function reaches(share: Grant, actor: Viewer): boolean {
  return (
    share.granteeType === "everyone" ||
    share.userId === actor.id ||
    (share.teamId !== null && actor.teamRoles[share.teamId] !== undefined)
  );
}
