import { z } from "zod";
import { answerInput } from "@/lib/features/confidentiality/answer";
import { draftContent, lockOwnDraft, refuseIfChangedElsewhere } from "@/lib/features/drafts/draft";
import { findSkillFor } from "@/lib/features/skills/guarded-skill";
import { findRevision } from "@/lib/features/skills/revisions";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { notFound } from "@/lib/platform/errors";
import { addSuggestion } from "./suggestion";

/** Sends a draft of someone else's skill to its owner, and ends the draft. */
export const suggestDraft = defineCommand({
  input: z.strictObject({ draft_id: id, version: z.int(), ...answerInput }),
  async authorize(ctx, { draft_id }) {
    const draft = await lockOwnDraft(ctx, draft_id);
    if (draft.skillId === null) throw notFound("skill");
    return { draft, skill: await findSkillFor(ctx, draft.skillId, "view") };
  },
  async run(ctx, { version, ...answer }, { draft, skill }) {
    refuseIfChangedElsewhere(draft, version);
    const base = await findRevision(ctx.db, skill, draft.baseRevision ?? undefined);
    const content = await draftContent(ctx, draft);
    await ctx.db.draft.delete({ where: { id: draft.id } });
    return addSuggestion(
      ctx,
      { skill, base },
      { ...content, from: [{ kind: "draft", id: draft.id }], note: draft.note.trim(), answer },
    );
  },
});
