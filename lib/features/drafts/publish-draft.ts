import { z } from "zod";
import { answerInput } from "@/lib/features/confidentiality/answer";
import { addSkill, authorizePlacement } from "@/lib/features/skills/add-skill";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/skills/guarded-skill";
import { reviseSkill } from "@/lib/features/skills/revise-skill";
import { loadRevision } from "@/lib/features/skills/revisions";
import { slashAlias } from "@/lib/features/skills/slash-alias";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { parseInput } from "@/lib/operation/parse-input";
import { notFound } from "@/lib/platform/errors";
import { draftContent, lockOwnDraft, refuseIfChangedElsewhere } from "./draft";

const aliasField = z.object({ slash_alias: slashAlias.optional() });

/** Turns a draft into a new skill, or into its skill's next revision, and ends the draft. */
export const publishDraft = defineCommand({
  input: z.strictObject({ draft_id: id, version: z.int(), ...answerInput }),
  async authorize(ctx, { draft_id }) {
    const draft = await lockOwnDraft(ctx, draft_id);
    if (draft.baseRevision !== null && draft.skillId === null) throw notFound("skill");
    return draft.skillId
      ? { draft, skill: refuseIfArchived(await lockSkillFor(ctx, draft.skillId, "edit")) }
      : { draft, placement: await authorizePlacement(ctx, draft) };
  },
  async run(ctx, { version, ...answer }, { draft, skill, placement }) {
    refuseIfChangedElsewhere(draft, version);
    const change = {
      ...(await draftContent(ctx, draft)),
      from: [{ kind: "draft", id: draft.id } as const],
      slashAlias: parseInput(aliasField, { slash_alias: draft.slashAlias ?? undefined })
        .slash_alias,
      note: draft.note.trim(),
      answer,
    };
    await ctx.db.draft.delete({ where: { id: draft.id } });
    if (!skill) return addSkill(ctx, placement, change);

    const head = await loadRevision(ctx.db, skill.headRevisionId);
    const baseRevision = draft.baseRevision ?? undefined;
    const { sourceMessageId } = draft;
    return reviseSkill(ctx, { skill, head }, { ...change, baseRevision, sourceMessageId });
  },
});
