import { z } from "zod";
import { mergeConflict } from "@/lib/core/merge/conflict";
import { compare, comparison } from "@/lib/features/library/history/comparison";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { mergeContent } from "@/lib/features/library/skills/merge-content";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { skillLink } from "@/lib/features/library/skills/skill-summary";
import { defineQuery, id, type ResultOf } from "@/lib/server/operation";
import { changesToTake, requireUpstream } from "./upstream";

export const previewUpstream = defineQuery({
  summary: "Show what a fork's source has changed, and where that collides with the fork",
  route: "GET /user-skills/{skill_id}/upstream/changes",
  input: z.object({ skill_id: id }),
  output: z.object({
    skill: skillLink,
    source: skillLink,
    behind: z.boolean(),
    base_revision: z.int(),
    source_revision: z.int(),
    changes: comparison,
    conflicts: z.array(mergeConflict),
  }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "edit"),
  async run(ctx, _input, fork) {
    const upstream = await requireUpstream(ctx, fork);
    const head = await loadRevision(ctx.db, fork.headRevisionId);
    const { base, theirs } = await changesToTake(ctx.db, fork.id, upstream);
    return {
      skill: { id: fork.id, title: fork.title },
      source: { id: upstream.skill.id, title: upstream.skill.title },
      behind: upstream.behind,
      base_revision: head.number,
      source_revision: upstream.published.number,
      changes: await compare(ctx.db, base, theirs),
      conflicts: (await mergeContent(ctx.db, { base, mine: head, theirs })).conflicts,
    };
  },
  discloses: (_fork, { source }) => fetched(source, { part: "changes" }),
});

export type UpstreamPreview = ResultOf<typeof previewUpstream>;
