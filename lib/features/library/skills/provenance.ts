import { z } from "zod";
import type { Skill } from "@/lib/server/database";
import { type Context, uuid } from "@/lib/server/operation";
import { findVisibleSkill } from "./guarded-skill";

export const provenance = z.object({
  slug: z.string(),
  source: z
    .object({ id: uuid, title: z.string(), revision: z.int() })
    .nullable()
    .describe("Null when the source is archived or out of your sight; the two look the same."),
});

export type Provenance = z.output<typeof provenance>;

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
