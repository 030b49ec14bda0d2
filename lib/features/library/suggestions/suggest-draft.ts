import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { refuseUntilRestored } from "@/lib/features/library/drafts/archived-skill";
import {
  draftContent,
  lockOwnDraft,
  markSaved,
  refuseIfChangedElsewhere,
} from "@/lib/features/library/drafts/draft";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { findRevision } from "@/lib/features/library/skills/revisions";
import { defineCommand, id, uuid } from "@/lib/server/operation";
import { addSuggestion } from "./suggestion";

export const suggestDraft = defineCommand({
  summary: "Send a draft of someone else's skill to its owner, and end it. It can be repeated",
  input: z.strictObject({ draft_id: id, version: z.int(), ...answerInput }),
  output: z.object({ id: uuid }),
  async authorize(ctx, { draft_id }) {
    const draft = await lockOwnDraft(ctx, draft_id);
    if (draft.skillId === null) throw notFound("skill");
    await refuseUntilRestored(ctx, draft.skillId);
    return { draft, skill: await findSkillFor(ctx, draft.skillId, "view") };
  },
  async run(ctx, { version, ...answer }, { draft, skill }) {
    refuseIfChangedElsewhere(draft, version);
    if (draft.suggestionId) return { result: { id: draft.suggestionId }, events: [] };
    const base = await findRevision(ctx.db, skill, draft.baseRevision ?? undefined);
    const content = await draftContent(ctx, draft);
    const from = [{ kind: "draft", id: draft.id } as const];
    const change = { ...content, from, note: draft.note.trim(), answer };
    const outcome = await addSuggestion(ctx, { skill, base }, change);
    await markSaved(ctx.db, draft, { suggestionId: outcome.result.id });
    return outcome;
  },
});
