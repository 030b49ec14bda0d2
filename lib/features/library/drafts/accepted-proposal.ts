import type { Material } from "@/lib/features/library/protection/material";
import { type Context, id } from "@/lib/server/operation";
import { findOwnDraft, MODEL_WRITER } from "./draft";

/** A program accepts a model's proposal by sending its text, and names the draft if it edits that. */
export const proposalInput = { source_draft_id: id.nullish() };

export async function acceptedProposal(
  ctx: Context,
  { source, source_draft_id }: { source?: string; source_draft_id?: string | null },
): Promise<Material[]> {
  const named = source_draft_id ? [await findOwnDraft(ctx, source_draft_id)] : [];
  const where = { userId: ctx.actor.id, writer: MODEL_WRITER, source };
  const same = source ? await ctx.db.draft.findMany({ where, select: { id: true } }) : [];
  return [...named, ...same].map((draft) => ({ kind: "draft", id: draft.id }));
}
