import { z } from "zod";
import type { VisibleSkill } from "@/lib/features/library/skills/guarded-skill";
import { resolveSkill, skillRef } from "@/lib/features/library/skills/resolve-skill";
import type { Context } from "@/lib/server/operation";

export const selection = z.array(skillRef).min(1, "Choose at least one skill.").max(1000);

/** Whoever can see a skill can export it. One named twice counts once. */
export async function resolveSelection(
  ctx: Context,
  { refs }: { refs: string[] },
): Promise<VisibleSkill[]> {
  const skills = new Map<string, VisibleSkill>();
  for (const ref of refs) {
    const skill = await resolveSkill(ctx, ref);
    skills.set(skill.id, skill);
  }
  return [...skills.values()];
}
