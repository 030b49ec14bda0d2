import { z } from "zod";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { acceptedProposal, proposalInput } from "@/lib/features/library/drafts/accepted-proposal";
import { editSkill } from "@/lib/features/library/saving/edit-skill";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { loadRevision, refuseIfStale } from "@/lib/features/library/skills/revisions";
import { skillRow } from "@/lib/features/library/skills/skill-row";
import { slashAlias } from "@/lib/features/library/skills/slash-alias";
import { defineCommand, id, revisionNote, revisionNumber } from "@/lib/server/operation";
import { contentInput, editedSource } from "./content-input";

export const updateSkill = defineCommand({
  summary: "Save changes to a skill as a new revision, unless they change nothing",
  route: "PATCH /user-skills/{skill_id}",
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
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  async run(ctx, input, skill) {
    const head = await loadRevision(ctx.db, skill.headRevisionId);
    refuseIfStale(head, input.base_revision);
    const change = {
      source: editedSource(head.source, input),
      files: input.files ?? head.files,
      from: await acceptedProposal(ctx, input),
      slashAlias: input.slash_alias,
      note: input.note,
      answer: input,
    };
    return editSkill(ctx, { skill, head }, change);
  },
});
