import { instructionsOf, type Material, stated } from "@/lib/features/protection/material";
import type { Revision } from "@/lib/platform/database";
import { floorsStatedIn } from "@/lib/prompt/tiers";
import { parseSkill } from "@/lib/skill-file";

/** A revision's instructions, with the floors that they state. */
export function skillMaterial(revision: Revision): Material[] {
  return [instructionsOf(revision), ...stated(floorsStatedIn(parseSkill(revision.source)))];
}
