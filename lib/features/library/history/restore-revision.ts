import { z } from "zod";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { editSkill } from "@/lib/features/library/saving/edit-skill";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { findRevision, loadRevision, refuseIfStale } from "@/lib/features/library/skills/revisions";
import { skillRow } from "@/lib/features/library/skills/skill-row";
import { defineCommand, id, revisionNumber } from "@/lib/server/operation";

export const restoreRevision = defineCommand({
  summary: "Save an earlier text as a new revision",
  route: "POST /user-skills/{skill_id}/versions/{revision}/restore",
  input: z.strictObject({
    skill_id: id,
    revision: revisionNumber,
    base_revision: revisionNumber.optional(),
    ...answerInput,
  }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  async run(ctx, { revision, base_revision: baseRevision, ...answer }, skill) {
    const { source, files } = await findRevision(ctx.db, skill, revision);
    const head = await loadRevision(ctx.db, skill.headRevisionId);
    const note = `Restored revision ${revision}`;
    refuseIfStale(head, baseRevision);
    return editSkill(ctx, { skill, head }, { source, files, from: [], note, answer });
  },
});
