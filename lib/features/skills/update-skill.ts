import { z } from "zod";
import { answerInput } from "@/lib/features/confidentiality/answer";
import { acceptedProposal, proposalInput } from "@/lib/features/drafts/accepted-proposal";
import { defineCommand } from "@/lib/operation/define";
import { id, revisionNote, revisionNumber } from "@/lib/operation/inputs";
import { contentInput, editedSource } from "./content-input";
import { lockSkillFor, refuseIfArchived } from "./guarded-skill";
import { reviseSkill } from "./revise-skill";
import { loadRevision } from "./revisions";
import { slashAlias } from "./slash-alias";

export const updateSkill = defineCommand({
  input: z.strictObject({
    skill_id: id,
    ...contentInput,
    ...proposalInput,
    slash_alias: slashAlias.optional(),
    note: revisionNote,
    base_revision: revisionNumber.optional(),
    forked_from: z.never("Where a skill was forked from cannot be changed.").optional(),
    ...answerInput,
  }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  async run(ctx, input, skill) {
    const head = await loadRevision(ctx.db, skill.headRevisionId);
    return reviseSkill(
      ctx,
      { skill, head },
      {
        source: editedSource(head.source, input),
        files: input.files ?? head.files,
        from: await acceptedProposal(ctx, input),
        slashAlias: input.slash_alias,
        note: input.note,
        answer: input,
        baseRevision: input.base_revision,
      },
    );
  },
});
