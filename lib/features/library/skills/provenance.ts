import type { Skill } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation/define";
import { findVisibleSkill } from "./guarded-skill";

export interface Provenance {
  slug: string;
  /** Null when the source is archived or out of the actor's sight; the two look the same. */
  source: { id: string; title: string; revision: number } | null;
}

export async function provenanceOf(ctx: Context, fork: Skill): Promise<Provenance | null> {
  const { forkedFrom: slug, forkedFromRevisionId } = fork;
  if (slug === null) return null;
  if (forkedFromRevisionId === null) return { slug, source: null };

  const revision = await ctx.db.revision.findUniqueOrThrow({
    where: { id: forkedFromRevisionId },
    select: { skillId: true, number: true },
  });
  const source = await findVisibleSkill(ctx, revision.skillId);
  if (!source || source.archivedAt) return { slug, source: null };
  return { slug, source: { id: source.id, title: source.title, revision: revision.number } };
}
