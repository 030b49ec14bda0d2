import { z } from "zod";
import { answerInput } from "@/lib/features/confidentiality/answer";
import { clearForReaders } from "@/lib/features/confidentiality/gate";
import { readersOf } from "@/lib/features/confidentiality/readers";
import { defineCommand } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { conflict } from "@/lib/platform/errors";
import { setField } from "@/lib/skill-file";
import { lockSkillFor } from "./guarded-skill";
import { reviseSkill } from "./revise-skill";
import { loadRevision } from "./revisions";
import { skillEvent } from "./skill-event";
import { reloadRow } from "./skill-row";
import { slashAlias } from "./slash-alias";
import { explainTakenName, freeNames } from "./taken-names";

export const restoreSkill = defineCommand({
  input: z.strictObject({
    skill_id: id,
    // Archiving freed the slug and the alias, so another skill may have either by now.
    new_name: z.string().max(200).optional(),
    slash_alias: slashAlias.optional(),
    /** "rename" numbers a taken slug and drops a taken alias. */
    on_conflict: z.enum(["refuse", "rename"]).default("refuse"),
    ...answerInput,
  }),
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "manage"),
  async run(ctx, input, archived) {
    if (!archived.archivedAt) throw conflict("not_archived", "This skill is not archived.");

    const fallback = input.on_conflict === "rename" ? await freeNames(ctx.db, archived) : archived;
    const { new_name = fallback.slug, slash_alias = fallback.slashAlias } = input;
    const head = await loadRevision(ctx.db, archived.headRevisionId);
    const source =
      new_name === archived.slug ? head.source : setField(head.source, "name", new_name);
    const renamed = await reviseSkill(
      ctx,
      { skill: archived, head },
      { source, files: head.files, from: [], slashAlias: slash_alias, answer: input },
    );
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
      events: [...renamed.events, skillEvent("user_skill.restored", skill), ...settled],
    };
  },
});
