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
  const shared = permission === "edit" ? Prisma.sql`AND role = 'editor'` : Prisma.empty;
  const granted = [Prisma.sql`${sharedWithActor} ${shared}`];
  if (permission === "view") {
    granted.push(
      Prisma.sql`SELECT id FROM skills WHERE library IS NOT NULL`,
      Prisma.sql`SELECT id FROM skills
        WHERE owner_team_id = ANY(${teamIds}::uuid[]) AND NOT held_from_team`,
    );
  }
  // A union uses an index for each kind of access, where an OR would read every skill in the firm.
  // As an array it is worked out once and first, before any costlier condition.
  const candidates = [Prisma.sql`SELECT s.id FROM skills s WHERE ${managed}`, ...granted];
  return Prisma.sql`(s.id = ANY(ARRAY(${Prisma.join(candidates, " UNION ALL ")}))
    AND (s.archived_at IS NULL OR ${managed}))`;
}
