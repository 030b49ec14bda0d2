import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { findUpstream } from "./upstream";

export const getUpstream = defineQuery({
  route: "GET /user-skills/{skill_id}/upstream",
  input: z.object({ skill_id: id }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "edit"),
  async run(ctx, _input, fork) {
    const upstream = await findUpstream(ctx, fork);
    if (!upstream) return { state: "unavailable" as const, source: null };
    const { skill, base, published } = upstream;
    const open = await ctx.db.suggestion.findFirst({
      where: { skillId: skill.id, forkId: fork.id, authorId: ctx.actor.id, status: "open" },
      select: { id: true },
      orderBy: { id: "desc" },
    });
    return {
      state: upstream.behind ? ("behind" as const) : ("current" as const),
      source: {
        id: skill.id,
        title: skill.title,
        revision: published.number,
        merged_revision: base.number,
        takes_suggestions: skill.library === null,
        open_suggestion_id: open?.id ?? null,
      },
    };
  },
});

export type UpstreamState = ResultOf<typeof getUpstream>;
