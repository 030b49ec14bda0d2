import type { SkillContent } from "@/lib/features/skills/content";
import type { Skill } from "@/lib/platform/generated/client";
import { floorsOf, strictestFloor, type TierFloor } from "@/lib/prompt/tiers";
import { parseSkill } from "@/lib/skill-file";

/** The strictest of what a skill requires today, and what these revisions of it did. */
export function skillFloor(skill: Skill, revisions: (SkillContent | null)[]): TierFloor | null {
  return strictestFloor([
    skill.tierFloor === null ? null : { tier: skill.tierFloor, setBy: skill.title },
    ...revisions.flatMap((revision) =>
      revision ? floorsOf(parseSkill(revision.source).fields) : [],
    ),
  ]);
}
