import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { setField } from "@/lib/core/skill-file";
import { type Answer, answerInput } from "@/lib/features/library/confidentiality/answer";
import { clearForReaders } from "@/lib/features/library/confidentiality/gate";
import { editSkill } from "@/lib/features/library/saving/edit-skill";
import { lockSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { needsReview, publish } from "@/lib/features/library/skills/publication";
import { readersOf } from "@/lib/features/library/skills/readers";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { reloadRow, type SkillRow, skillRow } from "@/lib/features/library/skills/skill-row";
import { slashAlias } from "@/lib/features/library/skills/slash-alias";
import { explainTakenName, freeNames } from "@/lib/features/library/skills/taken-names";
import { auditAction } from "@/lib/server/audit/audit-action";
import type { Skill } from "@/lib/server/database";
import { type Context, defineCommand, type Outcome } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";

const SKILL_RESTORED = auditAction("user_skill.restored", "Restored a skill");

export const restoreSkill = defineCommand({
  summary: "Restore an archived skill, under other names if its own have been taken",
  route: "POST /user-skills/{skill_id}/restore",
  input: z.strictObject({
    skill_id: id,
    // Archiving freed the slug and the alias, so another skill may have either by now.
    new_name: z.string().max(200).optional(),
    slash_alias: slashAlias.optional(),
    /** "rename" numbers a taken slug and drops a taken alias. */
    on_conflict: z.enum(["refuse", "rename"]).default("refuse"),
    ...answerInput,
  }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage"),
  async run(ctx, input, archived) {
    if (!archived.archivedAt) throw conflict("not_archived", "This skill is not archived.");

    const fallback = input.on_conflict === "rename" ? await freeNames(ctx.db, archived) : archived;
    const { new_name = fallback.slug, slash_alias = fallback.slashAlias } = input;
    const renamed = await rename(ctx, archived, { new_name, slash_alias }, input);
    const skill = await ctx.db.skill
      .update({ where: { id: archived.id }, data: { archivedAt: null } })
      .catch(
        explainTakenName({
          slug: renamed.result.published ? renamed.result.slug : archived.slug,
          slashAlias: slash_alias,
        }),
      );
    // A feed that was made while it was archived now serves it.
    const isFed = (await readersOf(ctx.db, skill.id)) === "feeds";
    const settled = isFed ? await clearForReaders(ctx, [skill.id], "feeds", input) : [];
    return {
      result: await reloadRow(ctx.db, skill.id),
      events: [...renamed.events, skillEvent(SKILL_RESTORED, skill), ...settled],
    };
  },
});

/** A name counts only in the revision in use, so after a rollback it is that text which is renamed. */
async function rename(
  ctx: Context,
  skill: Skill,
  { new_name, slash_alias }: { new_name: string; slash_alias: string | null },
  answer: Answer,
): Promise<Outcome<SkillRow>> {
  const { db } = ctx;
  const head = await loadRevision(db, skill.headRevisionId);
  const isRenamed = new_name !== skill.slug;
  const atOnce = isRenamed && !(await needsReview(db, skill));
  const start = atOnce ? await loadRevision(db, skill.publishedRevisionId) : head;
  const source = isRenamed ? setField(start.source, "name", new_name) : start.source;
  const change = { source, files: start.files, from: [], slashAlias: slash_alias, answer };
  const { result, events } = await editSkill(ctx, { skill, head }, change);
  if (!atOnce || result.published) return { result, events };

  await publish(
    db,
    skill,
    await db.revision.findFirstOrThrow({ where: { headOf: { id: skill.id } } }),
  );
  return { result: await reloadRow(db, skill.id), events };
}
