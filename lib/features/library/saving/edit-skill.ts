import type { Answer } from "@/lib/features/library/confidentiality/answer";
import { chatOfAnswer, recordCapture } from "@/lib/features/library/protection/capture-link";
import type { Incoming } from "@/lib/features/library/protection/keep-tier";
import type { SkillContent } from "@/lib/features/library/skills/content";
import type { SkillRow } from "@/lib/features/library/skills/skill-row";
import type { Context, Outcome } from "@/lib/server/operation";
import { finishSave, type SkillAtHead } from "./finish-save";
import { storeAlias, storeChange } from "./store-change";

export interface Edit extends SkillContent, Incoming {
  slashAlias?: string | null;
  note?: string;
  /** What the caller said about any confidentiality findings. */
  answer: Answer;
}

/** Saves the actor's own edit. `sourceMessageId` is their answer that it was captured from, if any. */
export async function editSkill(
  ctx: Context,
  before: SkillAtHead,
  { slashAlias, note = "", answer, ...content }: Edit,
  sourceMessageId?: string | null,
): Promise<Outcome<SkillRow>> {
  const from = [...content.from, ...(await chatOfAnswer(ctx.db, sourceMessageId))];
  const authorship = { authorId: ctx.actor.id, note };
  const stored = await storeChange(ctx, before, { ...content, from }, authorship);
  const after = await storeAlias(ctx, stored, slashAlias);
  if (!sourceMessageId || after === before) return finishSave(ctx, { before, after }, answer);

  await recordCapture(ctx.db, after.skill.id, sourceMessageId);
  const details = { source_message_id: sourceMessageId };
  return finishSave(ctx, { before, after, details }, answer);
}
