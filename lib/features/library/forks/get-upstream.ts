import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { skillLink } from "@/lib/features/library/skills/skill-summary";
import { defineQuery, id, uuid } from "@/lib/server/operation";
import { findUpstream } from "./upstream";

const source = skillLink.extend({
  revision: z.int(),
  merged_revision: z.int(),
  takes_suggestions: z.boolean(),
  open_suggestion_id: uuid.nullable(),
});

const upstreamState = z.union([
  z.object({ state: z.literal("unavailable"), source: z.null() }),
  z.object({ state: z.enum(["current", "behind"]), source }),
]);

export type UpstreamState = z.output<typeof upstreamState>;

export const getUpstream = defineQuery({
  summary: "Say whether a fork is behind its source",
  route: "GET /user-skills/{skill_id}/upstream",
  input: z.object({ skill_id: id }),
  output: upstreamState,
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "edit"),
  async run(ctx, _input, fork): Promise<UpstreamState> {
    const upstream = await findUpstream(ctx, fork);
    if (!upstream) return { state: "unavailable", source: null };
    const { skill, base, published } = upstream;
    const open = await ctx.db.suggestion.findFirst({
      where: { skillId: skill.id, forkId: fork.id, authorId: ctx.actor.id, status: "open" },
      select: { id: true },
      orderBy: { id: "desc" },
    });
    return {
      state: upstream.behind ? "behind" : "current",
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
