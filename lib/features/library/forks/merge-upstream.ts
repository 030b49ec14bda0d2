import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { answerInput } from "@/lib/features/library/confidentiality/answer";
import { folderOf } from "@/lib/features/library/protection/material";
import { editSkill } from "@/lib/features/library/saving/edit-skill";
import { lockSkillFor, refuseIfArchived } from "@/lib/features/library/skills/guarded-skill";
import { mergeContent, settle, settlementInput } from "@/lib/features/library/skills/merge-content";
import { loadRevision, refuseIfStale } from "@/lib/features/library/skills/revisions";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { presentRow, skillRow } from "@/lib/features/library/skills/skill-row";
import { auditAction, defineCommand, id, revisionNumber } from "@/lib/server/operation";
import { changesToTake, requireUpstream } from "./upstream";

const SKILL_UPSTREAM_MERGED = auditAction("user_skill.upstream_merged", "Took a source’s changes");

export const mergeUpstream = defineCommand({
  summary: "Take what a fork's source has published, keeping the fork's own changes",
  route: "POST /user-skills/{skill_id}/upstream/merge",
  input: z
    .strictObject({
      skill_id: id,
      ...settlementInput,
      source_revision: revisionNumber.optional(),
      ...answerInput,
    })
    .refine(({ choices, source_revision }) => !choices?.length || source_revision, {
      path: ["source_revision"],
      error: "With choices, give the source’s revision that they were made against.",
    }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  async run(ctx, input, skill) {
    const upstream = await requireUpstream(ctx, skill);
    const { published } = upstream;
    const head = await loadRevision(ctx.db, skill.headRevisionId);
    if (!upstream.behind) return { result: presentRow({ skill, head }), events: [] };

    refuseIfStale(head, input.base_revision);
    if (input.source_revision !== undefined && input.source_revision !== published.number) {
      throw conflict("stale_revision", "The source has changed again. Look at its changes afresh.");
    }
    const versions = { ...(await changesToTake(ctx.db, skill.id, upstream)), mine: head };
    const content = settle(await mergeContent(ctx.db, versions), input);
    // Not the source's title or revision: those who can read the fork may not see its source.
    const note = "Took the source’s changes";
    const change = { ...content, from: folderOf(published), note, answer: input };
    const { result, events } = await editSkill(ctx, { skill, head }, change);
    await ctx.db.skill.update({
      where: { id: skill.id },
      data: { mergedRevisionId: published.id },
    });

    const merged = skillEvent(SKILL_UPSTREAM_MERGED, skill, {
      source_id: upstream.skill.id,
      source_revision: published.number,
      conflicts: input.choices?.length ?? 0,
    });
    return { result, events: [...events, merged] };
  },
});
