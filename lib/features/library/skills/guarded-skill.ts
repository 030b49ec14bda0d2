import { forbidden, notFound, Refusal } from "@/lib/core/errors";
import {
  type SkillAbilities,
  skillAbilities,
  type SkillPermission,
} from "@/lib/server/access/skill-policy";
import type { Db, Share, Skill } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation";

/** A skill that the actor is known to be allowed to see. */
export interface VisibleSkill extends Skill {
  shares: Share[];
  can: SkillAbilities;
  /** The actor, whose own private revisions are visible too. */
  readerId: string;
}

const REFUSALS = {
  edit: "You can use and fork this skill, but not change it.",
  manage: "Only this skill's owner can do that.",
};

export async function findVisibleSkill(
  { db, actor }: Context,
  id: string,
): Promise<VisibleSkill | null> {
  const skill = await db.skill.findUnique({ where: { id }, include: { shares: true } });
  if (!skill) return null;
  const can = skillAbilities(actor, skill);
  return can.view ? { ...skill, can, readerId: actor.id } : null;
}

export async function findSkillFor(
  ctx: Context,
  id: string,
  permission: SkillPermission,
): Promise<VisibleSkill> {
  const skill = await findVisibleSkill(ctx, id);
  if (!skill) throw notFound("skill");
  if (permission !== "view" && !skill.can[permission]) throw forbidden(REFUSALS[permission]);
  return skill;
}

/** Changes to a skill and to its shares take turns, so none acts on a stale permission. */
export async function lockSkill(db: Db, id: string): Promise<void> {
  await db.$executeRaw`SELECT FROM skills WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

export async function lockSkillFor(
  ctx: Context,
  id: string,
  permission: SkillPermission,
): Promise<VisibleSkill> {
  await lockSkill(ctx.db, id);
  return findSkillFor(ctx, id, permission);
}

export function refuseIfArchived(skill: VisibleSkill): VisibleSkill {
  if (!skill.archivedAt) return skill;
  const detail = "This skill is archived. Restore it first.";
  throw new Refusal({ status: 410, code: "skill_archived", detail });
}
