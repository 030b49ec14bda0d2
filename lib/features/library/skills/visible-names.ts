import type { Actor } from "@/lib/server/access/actor";
import { skillFilter } from "@/lib/server/access/skill-filter";
import type { Db, Skill } from "@/lib/server/database";

export type VisibleNames = Map<string, Pick<Skill, "slug" | "slashAlias">>;

/** Today's names, by id, of those of these skills that the reader may see. A library's are no secret. */
export async function visibleNames(db: Db, reader: Actor, ids: string[]): Promise<VisibleNames> {
  const rows = await db.$queryRaw<Pick<Skill, "id" | "slug" | "slashAlias">[]>`
    SELECT s.id, s.slug, s.slash_alias AS "slashAlias" FROM skills s
    WHERE s.id = ANY(${ids}::uuid[]) AND (s.library IS NOT NULL OR ${skillFilter(reader, "view")})`;
  return new Map(rows.map(({ id, ...names }) => [id, names]));
}
