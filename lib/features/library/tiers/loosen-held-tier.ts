import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { isLooser } from "@/lib/core/prompt/tiers";
import { parseSkill, setField } from "@/lib/core/skill-file";
import { EVALS_PATH, withCaseTiers } from "@/lib/core/test-cases/evals-file";
import { changeCases } from "@/lib/features/library/cases/change-cases";
import { lockOwnDraft } from "@/lib/features/library/drafts/draft";
import { statedTier } from "@/lib/features/library/protection/loosened-text";
import {
  requiredTierChange,
  staleTier,
  TIER_LOOSENED,
  tierLoosened,
} from "@/lib/features/library/protection/loosening";
import { heldBy, originsOf } from "@/lib/features/library/protection/origins";
import { protectionOf } from "@/lib/features/library/protection/protection";
import { restateSkill } from "@/lib/features/library/saving/restate-skill";
import {
  lockSkillFor,
  refuseIfArchived,
  type VisibleSkill,
} from "@/lib/features/library/skills/guarded-skill";
import { loadRevision, type RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { type SkillRow, skillRow } from "@/lib/features/library/skills/skill-row";
import type { Db, Prisma } from "@/lib/server/database";
import { type Context, defineCommand, id, nothing, type Outcome } from "@/lib/server/operation";
import { heldTiers } from "./held-tiers";

// The only ways to lift the tier that came with a chat's or a document's text. No edit does it.

const asked = z.strictObject(requiredTierChange);
const NOTE = "Loosened the confidentiality tier";

export const loosenSkill = defineCommand({
  summary: "Loosen the tier of a skill's instructions or cases, in a revision that says so",
  route: "PUT /user-skills/{skill_id}/tier",
  input: asked.extend({ skill_id: id, part: z.enum(["instructions", "cases"]) }),
  output: skillRow,
  authorize: (ctx, { skill_id }) => lockSkillFor(ctx, skill_id, "edit").then(refuseIfArchived),
  async run(ctx, { part, ...input }, skill) {
    const { db } = ctx;
    const head = await loadRevision(db, skill.headRevisionId);
    const before = await heldTiers(ctx, head);
    const tiers = requireLoosening(before[part].minimum_inference_tier, input);
    const held = { ...heldBy({ kind: "skill", id: skill.id }), inCases: part === "cases" };
    await loosenOrigins(db, held, tiers.to);
    const tierFloor = statedTier(await loadRevision(db, skill.publishedRevisionId));
    await db.skill.update({ where: { id: skill.id }, data: { tierFloor } });

    const { result, events } = await (part === "cases"
      ? restateCases(ctx, skill, tiers.to)
      : restateInstructions(ctx, skill, head, tiers.to));
    const resource = { resourceType: "user_skill", resourceId: skill.id } as const;
    const others = events.filter(({ action }) => action !== TIER_LOOSENED);
    return { result, events: [...others, tierLoosened(resource, tiers, { part })] };
  },
});

export const loosenDraft = defineCommand({
  summary: "Loosen the tier that a draft is held to",
  input: asked.extend({ draft_id: id }),
  output: nothing,
  authorize: (ctx, { draft_id }) => lockOwnDraft(ctx, draft_id),
  async run(ctx, input, { id }) {
    const holder = { kind: "draft", id } as const;
    const held = await protectionOf(ctx, await originsOf(ctx.db, holder));
    const tiers = requireLoosening(held.minimum_inference_tier, input);
    await loosenOrigins(ctx.db, heldBy(holder), tiers.to);
    return {
      result: null,
      events: [tierLoosened({ resourceType: "draft", resourceId: id }, tiers)],
    };
  },
});

function requireLoosening(
  from: number | null,
  { minimum_inference_tier: to, seen_tier }: z.output<typeof asked>,
): { from: number | null; to: number | null } {
  if (!isLooser(to, from)) {
    throw conflict("not_looser", "Choose a looser tier than the one that it is held to.");
  }
  if (seen_tier !== from) throw staleTier(from);
  return { from, to };
}

async function loosenOrigins(
  db: Db,
  held: Prisma.OriginWhereInput,
  to: number | null,
): Promise<void> {
  const stricter = to === null ? { not: null } : { lt: to };
  await db.origin.updateMany({ where: { ...held, tierFloor: stricter }, data: { tierFloor: to } });
}

function restateInstructions(
  ctx: Context,
  skill: VisibleSkill,
  head: RevisionWithFiles,
  to: number | null,
): Promise<Outcome<SkillRow>> {
  const source = isLooser(to, parseSkill(head.source).fields.minimumInferenceTier)
    ? setField(head.source, "minimumInferenceTier", to)
    : head.source;
  return restateSkill(ctx, { skill, head }, { source, files: head.files }, NOTE);
}

async function restateCases(
  ctx: Context,
  skill: VisibleSkill,
  to: number | null,
): Promise<Outcome<SkillRow>> {
  const { before, content } = await changeCases(ctx, skill, {
    apply(folder) {
      const text = withCaseTiers(folder, (own) => (isLooser(to, own) ? to : own));
      return { written: text === null ? [] : [{ path: EVALS_PATH, text }], removed: [] };
    },
  });
  return restateSkill(ctx, before, content, `${NOTE} of the test cases`);
}
