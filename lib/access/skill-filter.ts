import { Prisma } from "@/lib/platform/database";
import { teamIdsOf } from "./account-policy";
import type { Actor } from "./actor";
import type { SkillPermission } from "./skill-policy";

/** A SQL condition on `skills s`: the rows for which skillAbilities grants the permission. */
export function skillFilter(actor: Actor, permission: SkillPermission): Prisma.Sql {
  const managed = Prisma.sql`(s.owner_user_id = ${actor.id}::uuid
    OR s.owner_team_id = ANY(${teamIdsOf(actor, "admin")}::uuid[]))`;
  if (permission === "manage") return managed;

  const teamIds = teamIdsOf(actor);
  const sharedWithActor = Prisma.sql`SELECT skill_id FROM shares WHERE NOT held AND
    (grantee_type = 'everyone' OR user_id = ${actor.id}::uuid OR team_id = ANY(${teamIds}::uuid[]))`;
  const granted =
    permission === "edit"
      ? Prisma.sql`s.id IN (${sharedWithActor} AND role = 'editor')`
      : Prisma.sql`s.library IS NOT NULL
          OR (s.owner_team_id = ANY(${teamIds}::uuid[]) AND NOT s.held_from_team)
          OR s.id IN (${sharedWithActor})`;
  return Prisma.sql`(${managed} OR (s.archived_at IS NULL AND (${granted})))`;
}
