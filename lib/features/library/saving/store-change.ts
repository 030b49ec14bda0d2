import { privateTwinOf } from "@/lib/features/library/confidentiality/own-material";
import { type Incoming, keepTier } from "@/lib/features/library/protection/keep-tier";
import { recordOrigins } from "@/lib/features/library/protection/origins";
import { checkContent, digestOf, type SkillContent } from "@/lib/features/library/skills/content";
import type { Authorship } from "@/lib/features/library/skills/revisions";
import { type StoredSkill, storeNextRevision } from "@/lib/features/library/skills/store-skill";
import { explainTakenName } from "@/lib/features/library/skills/taken-names";
import type { Context } from "@/lib/server/operation";

// The steps of every save. The caller holds the skill's lock, and ends with finish-save.ts.

/** A next revision that keeps the tier of what it was taken from, unless nothing differs. */
export async function storeChange(
  ctx: Context,
  before: StoredSkill,
  { from, onlyCases, ...given }: SkillContent & Incoming,
  authorship: Authorship,
): Promise<StoredSkill> {
  const { db } = ctx;
  const holder = { kind: "skill", id: before.skill.id } as const;
  const taken = [...from, ...(await privateTwinOf(ctx, given, holder.id))];
  const { source, sources } = await keepTier(db, given.source, { from: taken, onlyCases }, holder);
  const content = { ...given, source };
  if (digestOf(content) === before.head.digest) return before;

  const after = await storeNextRevision(db, before, checkContent(content), authorship);
  await recordOrigins(db, { ...holder, revision: after.head.number }, sources);
  return after;
}

/** Undefined leaves the alias as it is. */
export async function storeAlias(
  { db }: Context,
  stored: StoredSkill,
  slashAlias = stored.skill.slashAlias,
): Promise<StoredSkill> {
  if (slashAlias === stored.skill.slashAlias) return stored;
  const skill = await db.skill
    .update({ where: { id: stored.skill.id }, data: { slashAlias, updatedAt: new Date() } })
    .catch(explainTakenName({ slug: stored.skill.slug, slashAlias }));
  return { ...stored, skill };
}
