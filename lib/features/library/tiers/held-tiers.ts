import { z } from "zod";
import { Refusal } from "@/lib/core/errors";
import { strictestTier } from "@/lib/core/prompt/tiers";
import { openCases } from "@/lib/features/library/cases/case-folder";
import { findOwnDraft } from "@/lib/features/library/drafts/draft";
import { originsOf } from "@/lib/features/library/protection/origins";
import { protection, protectionOf } from "@/lib/features/library/protection/protection";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { findRevision, type RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { type Context, defineQuery, id } from "@/lib/server/operation";

const skillTiers = z.object({ instructions: protection, cases: protection });

type SkillTiers = z.output<typeof skillTiers>;

export const getSkillTiers = defineQuery({
  summary: "Get what the chats and documents that a skill was made from require of it",
  route: "GET /user-skills/{skill_id}/tier",
  input: z.object({ skill_id: id }),
  output: skillTiers,
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  run: async (ctx, _input, skill) => heldTiers(ctx, await findRevision(ctx.db, skill)),
});

export const getDraftTier = defineQuery({
  summary: "Get what the chats and documents that a draft was made from require of it",
  input: z.object({ draft_id: id }),
  output: protection,
  authorize: (ctx, { draft_id }) => findOwnDraft(ctx, draft_id),
  run: async (ctx, _input, { id }) =>
    protectionOf(ctx, await originsOf(ctx.db, { kind: "draft", id })),
});

export async function heldTiers(ctx: Context, revision: RevisionWithFiles): Promise<SkillTiers> {
  const origins = await originsOf(ctx.db, {
    kind: "skill",
    id: revision.skillId,
    revision: revision.number,
  });
  const folder = await openCases(ctx.db, revision).catch(Refusal.only);
  const stated =
    folder instanceof Refusal ? [] : folder.cases.map((one) => one.minimum_inference_tier);
  const behindCases = origins.filter(({ inCases }) => inCases);
  const behindInstructions = origins.filter(({ inCases }) => !inCases);
  const cases = await protectionOf(ctx, behindCases);
  return {
    instructions: await protectionOf(ctx, behindInstructions),
    cases: {
      ...cases,
      minimum_inference_tier: strictestTier([cases.minimum_inference_tier, ...stated]),
    },
  };
}
