import type { NewAuditEvent } from "@/lib/audit/event";
import { loosening } from "@/lib/features/protection/loosening";
import type { Revision } from "@/lib/platform/database";
import { floorsStatedIn, strictestFloor } from "@/lib/prompt/tiers";
import { parseSkill } from "@/lib/skill-file";

export function statedTier({ source }: Pick<Revision, "source">): number | null {
  return strictestFloor(floorsStatedIn(parseSkill(source)))?.tier ?? null;
}

/** The event for going from one revision to another that states a looser tier. */
export function textLoosening(before: Revision, after: Revision): NewAuditEvent[] {
  const tiers = { from: statedTier(before), to: statedTier(after) };
  const skill = { resourceType: "user_skill", resourceId: after.skillId } as const;
  return loosening(skill, tiers, { revision: after.number });
}
