import { notPrivateFrom } from "@/lib/features/confidentiality/readers";
import type { SkillContent } from "@/lib/features/skills/content";
import { findVisibleSkill, type VisibleSkill } from "@/lib/features/skills/guarded-skill";
import { mergeContent } from "@/lib/features/skills/merge-content";
import { loadRevision, type RevisionWithFiles } from "@/lib/features/skills/revisions";
import type { Context } from "@/lib/operation/define";
import type { Db, Skill } from "@/lib/platform/database";
import { conflict } from "@/lib/platform/errors";
import { type Merge, withNamesOf } from "@/lib/skill-file/merge";

export interface Upstream {
  skill: VisibleSkill;
  /** The source as the fork last knew it. */
  base: RevisionWithFiles;
  published: RevisionWithFiles;
}

/** Null alike for a skill that is no fork, and for a source that is archived or out of sight. */
export async function findUpstream(ctx: Context, fork: Skill): Promise<Upstream | null> {
  const baseId = fork.mergedRevisionId ?? fork.forkedFromRevisionId;
  if (baseId === null) return null;
  const base = await loadRevision(ctx.db, baseId);
  const skill = await findVisibleSkill(ctx, base.skillId);
  if (!skill || skill.archivedAt) return null;
  // A fork may be shared more widely than the revision that it was made from.
  const where = { id: base.id, ...notPrivateFrom(ctx.actor.id) };
  if ((await ctx.db.revision.count({ where })) === 0) return null;
  return { skill, base, published: await loadRevision(ctx.db, skill.publishedRevisionId) };
}

export async function requireUpstream(ctx: Context, fork: Skill): Promise<Upstream> {
  const upstream = await findUpstream(ctx, fork);
  if (upstream) return upstream;
  throw conflict("upstream_unavailable", "This skill has no source that is available to you.");
}

export function isBehind({ base, published }: Upstream): boolean {
  return base.digest !== published.digest;
}

/** What the source has published, but for any change of its name or title. */
export function incoming({ base, published }: Upstream): SkillContent {
  return { source: withNamesOf(base.source, published.source), files: published.files };
}

export function mergeIncoming(
  db: Db,
  upstream: Upstream,
  mine: SkillContent,
): Promise<Merge<SkillContent>> {
  return mergeContent(db, { base: upstream.base, mine, theirs: incoming(upstream) });
}
