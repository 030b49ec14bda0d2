import { z } from "zod";
import { conflict, Refusal } from "@/lib/core/errors";
import { setField } from "@/lib/core/skill-file";
import { type Answer, answerInput } from "@/lib/features/library/confidentiality/answer";
import { clearForReaders } from "@/lib/features/library/confidentiality/gate";
import { editSkill } from "@/lib/features/library/saving/edit-skill";
import { lockSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { holdForReview } from "@/lib/features/library/skills/holds";
import { isApproved, needsReview, publish } from "@/lib/features/library/skills/publication";
import { readersOf } from "@/lib/features/library/skills/readers";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { loadRow, skillRow } from "@/lib/features/library/skills/skill-row";
import { slashAlias } from "@/lib/features/library/skills/slash-alias";
import { explainTakenName, freeNames } from "@/lib/features/library/skills/taken-names";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Skill } from "@/lib/server/database";
import { auditAction, type Context, defineCommand, id } from "@/lib/server/operation";

const SKILL_RESTORED = auditAction("user_skill.restored", "Restored a skill");

export const restoreSkill = defineCommand({
  summary: "Restore an archived skill, under other names if its own have been taken",
  route: "POST /user-skills/{skill_id}/restore",
  input: z.strictObject({
    skill_id: id,
    // Archiving freed the slug and the alias, so another skill may have either by now.
    new_name: z.string().max(200).optional(),
    slash_alias: slashAlias.optional(),
    on_conflict: z
      .enum(["refuse", "rename"])
      .default("refuse")
      .describe("With rename, a taken slug gets a number and a taken alias is dropped."),
    ...answerInput,
  }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage"),
  async run(ctx, input, archived) {
    if (!archived.archivedAt) throw conflict("not_archived", "This skill is not archived.");

    const { db } = ctx;
    const free = await freeNames(db, archived);
    const needs_review = await needsReview(db, archived);
    const fallback = input.on_conflict === "rename" ? free : archived;
    const { new_name = fallback.slug, slash_alias = fallback.slashAlias } = input;
    const names = { slug: new_name, slashAlias: slash_alias };
    const renamed = await rename(ctx, archived, names, input);
    const skill = await db.skill
      .update({ where: { id: archived.id }, data: { archivedAt: null } })
      .catch(explainTakenName(names))
      .catch(Refusal.only);
    if (skill instanceof Refusal) {
      const free_names = { new_name: free.slug, slash_alias: free.slashAlias, needs_review };
      throw new Refusal({ ...skill.problem, free_names });
    }
    // A feed that was made while it was archived now serves it.
    const isFed = (await readersOf(db, skill.id)) === "feeds";
    const settled = isFed ? await clearForReaders(ctx, [skill.id], "feeds", input) : [];
    return {
      result: await loadRow(db, skill.id),
      events: [...renamed, skillEvent(SKILL_RESTORED, skill), ...settled],
    };
  },
});

/**
 * A name counts only in the revision in use, so it is that text which is renamed, and at once. An
 * archived skill cannot be reviewed, so one that needs it comes back held until it has been.
 */
async function rename(
  ctx: Context,
  skill: Skill,
  { slug, slashAlias }: Pick<Skill, "slug" | "slashAlias">,
  answer: Answer,
): Promise<NewAuditEvent[]> {
  const { db } = ctx;
  const head = await loadRevision(db, skill.headRevisionId);
  const isRenamed = slug !== skill.slug;
  const start = isRenamed ? await loadRevision(db, skill.publishedRevisionId) : head;
  const source = isRenamed ? setField(start.source, "name", slug) : start.source;
  const change = { source, files: start.files, from: [], slashAlias, answer };
  const { result, events } = await editSkill(ctx, { skill, head }, change);
  if (!isRenamed || result.published) return events;

  const latest = await db.revision.findFirstOrThrow({ where: { headOf: { id: skill.id } } });
  await publish(db, skill, latest);
  if ((await needsReview(db, skill)) && !(await isApproved(db, latest.id))) {
    await holdForReview(db, skill);
  }
  return events;
}
