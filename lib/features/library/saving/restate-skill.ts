import { carryCheck } from "@/lib/features/library/confidentiality/gate";
import type { SkillContent } from "@/lib/features/library/skills/content";
import type { SkillRow } from "@/lib/features/library/skills/skill-row";
import type { Context, Outcome } from "@/lib/server/operation";
import { reportSave, type SkillAtHead } from "./finish-save";
import { storeChange } from "./store-change";

/** Saves a change that adds nobody's words, such as a tier, so the last check stands for it too. */
export async function restateSkill(
  ctx: Context,
  before: SkillAtHead,
  content: SkillContent & { onlyCases?: true },
  note: string,
): Promise<Outcome<SkillRow>> {
  const authorship = { authorId: ctx.actor.id, note };
  const after = await storeChange(ctx, before, { ...content, from: [] }, authorship);
  if (after !== before) await carryCheck(ctx.db, before.head, after.head);
  return reportSave({ before, after });
}
