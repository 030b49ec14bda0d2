import { z } from "zod";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import type { Db, Skill } from "@/lib/platform/database";
import { conflict } from "@/lib/platform/errors";
import { setField } from "@/lib/skill-file";
import { lockSkillFor } from "./guarded-skill";
import { reviseSkill } from "./revise-skill";
import { loadRevision } from "./revisions";
import { skillEvent } from "./skill-event";
import { loadRow } from "./skill-row";
import { slashAlias } from "./slash-alias";
import { explainTakenName, freeSlug } from "./taken-names";

export const restoreSkill = defineCommand({
  input: z.strictObject({
    skill_id: id,
    // Archiving freed the slug and the alias, so another skill may have either by now.
    new_name: z.string().max(200).optional(),
    slash_alias: slashAlias.optional(),
    /** "rename" numbers a taken slug and drops a taken alias. */
    on_conflict: z.enum(["refuse", "rename"]).default("refuse"),
  }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage"),
  async run(ctx, input, archived) {
    if (!archived.archivedAt) throw conflict("not_archived", "This skill is not archived.");

    const { new_name, slash_alias } =
      input.on_conflict === "rename" ? { ...(await freeNames(ctx.db, archived)), ...input } : input;
    const head = await loadRevision(ctx.db, archived.headRevisionId);
    const source = setField(head.source, "name", new_name ?? archived.slug);
    const renamed = await reviseSkill(
      ctx,
      { skill: archived, head },
      { source, files: head.files, slashAlias: slash_alias },
    );
    const skill = await ctx.db.skill
      .update({ where: { id: archived.id }, data: { archivedAt: null } })
      .catch(
        explainTakenName({ slug: renamed.result.slug, slashAlias: renamed.result.slash_alias }),
      );
    return {
      result: await loadRow(ctx.db, skill),
      events: [...renamed.events, skillEvent("user_skill.restored", skill)],
    };
  },
});

async function freeNames(db: Db, skill: Skill): Promise<{ new_name: string; slash_alias?: null }> {
  const { ownerUserId, ownerTeamId, slug, slashAlias } = skill;
  const owner = { ownerUserId, ownerTeamId };
  const aliasTaken =
    slashAlias !== null &&
    (await db.skill.count({ where: { ...owner, slashAlias, archivedAt: null } })) > 0;
  return { new_name: await freeSlug(db, owner, slug), ...(aliasTaken && { slash_alias: null }) };
}
