import { z } from "zod";
import {
  awaitsFirstShare,
  captureLinks,
  outlivedItsChat,
} from "@/lib/features/capture/capture-link";
import { folderOf } from "@/lib/features/protection/material";
import { defineCommand } from "@/lib/operation/define";
import { setField } from "@/lib/skill-file";
import { addSkill, authorizePlacement } from "./add-skill";
import { refuseIfArchived } from "./guarded-skill";
import { resolveSkill, skillRef } from "./resolve-skill";
import { loadRevision } from "./revisions";
import { freeSlug } from "./taken-names";

/** Copies every field and file, but not the alias. The text changes only if the name must. */
export const forkSkill = defineCommand({
  input: z.strictObject({ ref: skillRef, new_name: z.string().max(200).nullish() }),
  authorize: (ctx, { ref }) => resolveSkill(ctx, ref).then(refuseIfArchived),
  async run(ctx, { new_name }, original) {
    // A copy made before the first share holds the same client's details, and needs the same check.
    const unchecked = (await awaitsFirstShare(ctx, original))
      ? await captureLinks(ctx, original.id)
      : [];
    const placement = await authorizePlacement(ctx, { sourceMessageId: unchecked[0]?.message_id });
    const revision = await loadRevision(ctx.db, original.publishedRevisionId);
    const slug = new_name ?? (await freeSlug(ctx.db, placement.owner, original.slug));
    const added = await addSkill(ctx, placement, {
      source: setField(revision.source, "name", slug),
      files: revision.files,
      from: folderOf(revision),
      fork: { slug: original.slug, skillId: original.id, revisionId: revision.id },
    });
    if (outlivedItsChat(ctx, original)) {
      await ctx.db.skill.update({ where: { id: added.result.id }, data: { chatDeleted: true } });
    }
    return added;
  },
});
