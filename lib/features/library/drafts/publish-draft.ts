import { z } from "zod";
import { conflict, notFound } from "@/lib/core/errors";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { addSkill, authorizePlacement } from "@/lib/features/library/saving/add-skill";
import { editSkill } from "@/lib/features/library/saving/edit-skill";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { loadRevision, refuseIfStale } from "@/lib/features/library/skills/revisions";
import { loadRow, type SkillRow, skillRow } from "@/lib/features/library/skills/skill-row";
import { slashAlias } from "@/lib/features/library/skills/slash-alias";
import type { Draft, Skill } from "@/lib/server/database";
import { defineCommand, id, type Outcome } from "@/lib/server/operation";
import { parseInput } from "@/lib/server/operation/parse-input";
import { refuseUntilRestored } from "./archived-skill";
import { draftContent, lockOwnDraft, markSaved, refuseIfChangedElsewhere } from "./draft";

const aliasField = z.object({ slash_alias: slashAlias.optional() });

export const publishDraft = defineCommand({
  summary: "Save a draft as a new skill or the next revision, and end it. It can be repeated",
  input: z.strictObject({ draft_id: id, version: z.int(), ...answerInput }),
  output: skillRow,
  async authorize(ctx, { draft_id }) {
    const draft = await lockOwnDraft(ctx, draft_id);
    if (draft.baseRevision !== null && draft.skillId === null) throw notFound("skill");
    if (draft.skillId) await refuseUntilRestored(ctx, draft.skillId);
    return draft.skillId
      ? { draft, skill: refuseIfArchived(await lockSkillFor(ctx, draft.skillId, "edit")) }
      : { draft, placement: await authorizePlacement(ctx, draft) };
  },
  async run(ctx, { version, ...answer }, { draft, skill, placement }) {
    refuseIfChangedElsewhere(draft, version);
    if (skill && draft.savedAt && !draft.suggestionId) {
      return { result: await loadRow(ctx.db, skill.id), events: [] };
    }
    if (skill) refuseIfAliasChanged(draft, skill);
    const change = {
      ...(await draftContent(ctx, draft)),
      from: [{ kind: "draft", id: draft.id } as const],
      slashAlias: parseInput(aliasField, { slash_alias: draft.slashAlias ?? undefined })
        .slash_alias,
      note: draft.note.trim(),
      answer,
    };
    const { baseRevision, sourceMessageId } = draft;
    let outcome: Outcome<SkillRow>;
    if (skill) {
      const head = await loadRevision(ctx.db, skill.headRevisionId);
      refuseIfStale(head, baseRevision ?? undefined);
      outcome = await editSkill(ctx, { skill, head }, change, sourceMessageId);
    } else outcome = await addSkill(ctx, placement, change);
    const saved = outcome.result;
    // Confidentiality replacements make one more revision, which the draft's text knows nothing of.
    // Further typing must be merged with that one, or it would put the client's details back.
    await markSaved(ctx.db, draft, {
      skillId: saved.id,
      baseRevision: Math.min(saved.revision, (baseRevision ?? 0) + 1),
      baseAlias: (change.slashAlias === undefined ? saved.slash_alias : change.slashAlias) ?? "",
    });
    return outcome;
  },
});

/** An alias is no part of a revision, so a change to it does not make a draft's revision stale. */
function refuseIfAliasChanged({ slashAlias, baseAlias }: Draft, skill: Skill): void {
  if (slashAlias === null || baseAlias === null) return;
  if ([slashAlias, baseAlias].includes(skill.slashAlias ?? "")) return;
  throw conflict("stale_revision", "This skill’s alias has been changed since this draft began.");
}
