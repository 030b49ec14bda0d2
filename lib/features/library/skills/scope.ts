import { teamIdsOf } from "@/lib/server/access/account-policy";
import type { Actor } from "@/lib/server/access/actor";
import { Prisma, type Skill } from "@/lib/server/database";

/** How a skill reaches someone. When two have one name, the earlier scope wins. */
export const SCOPES = ["user", "team", "builtin", "community", "shared"] as const;

export type Scope = (typeof SCOPES)[number];

export function scopeOf(
  actor: Actor,
  skill: Pick<Skill, "ownerUserId" | "ownerTeamId" | "library">,
): Scope {
  if (skill.ownerUserId === actor.id) return "user";
  if (skill.ownerTeamId !== null && actor.teamRoles[skill.ownerTeamId]) return "team";
  if (skill.library === null) return "shared";
  return skill.library === "builtin" ? "builtin" : "community";
}

/** The index in SCOPES of scopeOf, in SQL over `skills s`. */
export function scopeRank(actor: Actor): Prisma.Sql {
  return Prisma.sql`CASE
    WHEN s.owner_user_id = ${actor.id}::uuid THEN 0
    WHEN s.owner_team_id = ANY(${teamIdsOf(actor)}::uuid[]) THEN 1
    WHEN s.library = 'builtin' THEN 2
    WHEN s.library IS NOT NULL THEN 3
    ELSE 4 END`;
}
