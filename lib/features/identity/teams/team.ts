import { z } from "zod";
import type { AuditDetails } from "@/lib/core/audit/event-view";
import { conflict, forbidden, notFound } from "@/lib/core/errors";
import { canManageTeam, canSeeTeam } from "@/lib/server/access/account-policy";
import { eventsAbout, type NewAuditEvent } from "@/lib/server/audit/event";
import { type Team, violates } from "@/lib/server/database";
import { type AuditAction, type Context, uuid } from "@/lib/server/operation";

export const teamSlug = z
  .string()
  .max(64)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, "Use lower-case letters and digits joined by hyphens.");

export async function findTeam({ db, actor }: Context, id: string): Promise<Team> {
  const team = canSeeTeam(actor, id) ? await db.team.findUnique({ where: { id } }) : null;
  if (!team) throw notFound("team");
  return team;
}

export async function lockTeamToManage(ctx: Context, id: string): Promise<Team> {
  await ctx.db.$executeRaw`SELECT FROM teams WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  const team = await findTeam(ctx, id);
  if (!canManageTeam(ctx.actor, id)) throw forbidden("Only this team's admins can change it.");
  return team;
}

/** A team's skills outrank the built-in ones for all its members, so only its admins add them. */
export async function requireTeamAdmin(ctx: Context, id: string): Promise<void> {
  await findTeam(ctx, id);
  if (ctx.actor.teamRoles[id] !== "admin") {
    throw forbidden("Only a team's admins can give it a skill. Share it with the team instead.");
  }
}

export function explainTakenSlug(error: unknown): never {
  if (!violates(error, "teams_slug_key")) throw error;
  throw conflict("slug_taken", "Another team already has this slug.", "slug");
}

export const teamView = z.object({
  id: uuid,
  slug: z.string(),
  name: z.string(),
  requires_review: z.boolean(),
  requires_tests: z.boolean(),
});

export function presentTeam(team: Team): z.output<typeof teamView> {
  return {
    id: team.id,
    slug: team.slug,
    name: team.name,
    requires_review: team.requiresReview,
    requires_tests: team.requiresTests,
  };
}

export function teamEvent(action: AuditAction, team: Team, details?: AuditDetails): NewAuditEvent {
  return eventsAbout("team")(action, team, { slug: team.slug, ...details });
}
