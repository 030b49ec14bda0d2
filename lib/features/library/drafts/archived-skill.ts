import { Refusal } from "@/lib/core/errors";
import { type SkillAbilities, skillAbilities } from "@/lib/server/access/skill-policy";
import type { Context } from "@/lib/server/operation";

// Only its owner can see an archived skill, but anyone's draft of it waits for it to be restored.

/** Null unless the skill is archived, and restoring it would let the actor see it. */
export async function abilitiesOnceRestored(
  { db, actor }: Context,
  id: string,
): Promise<SkillAbilities | null> {
  const skill = await db.skill.findUnique({
    where: { id, archivedAt: { not: null } },
    include: { shares: true },
  });
  const can = skill && skillAbilities(actor, { ...skill, archivedAt: null });
  return can?.view ? can : null;
}

export async function refuseUntilRestored(ctx: Context, id: string): Promise<void> {
  if (!(await abilitiesOnceRestored(ctx, id))) return;
  const detail = "This skill is archived, and cannot be changed until its owner restores it.";
  throw new Refusal({ status: 410, code: "skill_archived", detail });
}
