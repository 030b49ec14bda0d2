import { z } from "zod";
import { answerInput } from "@/lib/features/confidentiality/answer";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/skills/guarded-skill";
import { reviseSkill } from "@/lib/features/skills/revise-skill";
import { findRevision, loadRevision } from "@/lib/features/skills/revisions";
import { defineCommand } from "@/lib/operation/define";
import { id, revisionNumber } from "@/lib/operation/inputs";

/** Saves an earlier text as a new revision. Nothing is taken out of the history. */
export const restoreRevision = defineCommand({
  input: z.strictObject({
    skill_id: id,
    revision: revisionNumber,
    base_revision: revisionNumber.optional(),
    ...answerInput,
  }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  async run(ctx, { revision, base_revision: baseRevision, ...answer }, skill) {
    const { source, files } = await findRevision(ctx.db, skill, revision);
    const head = await loadRevision(ctx.db, skill.headRevisionId);
    const note = `Restored revision ${revision}`;
    return reviseSkill(
      ctx,
      { skill, head },
      { source, files, from: [], note, baseRevision, answer },
    );
  },
});
