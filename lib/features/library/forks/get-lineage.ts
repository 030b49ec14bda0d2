import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import {
  presentSummary,
  selectSummaries,
  type SkillSummary,
} from "@/lib/features/library/skills/skill-summary";
import { skillFilter } from "@/lib/server/access/skill-filter";
import { Prisma } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";

const MAX_RELATIVES = 200;

export interface Relative extends SkillSummary {
  /** Null for the earliest ancestor that the caller can see. */
  parent_id: string | null;
  forked_at_revision: number | null;
}

/**
 * A skill's ancestors and descendants. The walk stops at any skill that the caller cannot see, and
 * leaves no trace of it: not a gap, a count, or a link between those on either side.
 */
export const getLineage = defineQuery({
  route: "GET /user-skills/{skill_id}/lineage",
  input: z.object({ skill_id: id }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db, actor }, _input, skill): Promise<{ items: Relative[]; has_more: boolean }> {
    const visible = Prisma.sql`s.archived_at IS NULL AND ${skillFilter(actor, "view")}`;
    const links = await db.$queryRaw<{ id: string; parent: string | null; at: number | null }[]>`
      WITH RECURSIVE up AS (
        SELECT id, forked_from_revision_id AS fork_point FROM skills WHERE id = ${skill.id}::uuid
        UNION ALL
        SELECT s.id, s.forked_from_revision_id FROM up
        JOIN revisions r ON r.id = up.fork_point JOIN skills s ON s.id = r.skill_id WHERE ${visible}
      ), down AS (
        SELECT id, forked_from_revision_id AS fork_point FROM skills WHERE id = ${skill.id}::uuid
        UNION ALL
        SELECT s.id, s.forked_from_revision_id FROM down
        JOIN revisions r ON r.skill_id = down.id
        JOIN skills s ON s.forked_from_revision_id = r.id WHERE ${visible}
      )
      SELECT family.id, r.skill_id AS parent, r.number AS at
      FROM (SELECT * FROM up UNION (SELECT * FROM down LIMIT ${MAX_RELATIVES + 1})) family
      LEFT JOIN revisions r ON r.id = family.fork_point`;

    const byId = new Map(links.map((link) => [link.id, link]));
    const relatives = await selectSummaries(
      db,
      Prisma.sql`WHERE s.id = ANY(${[...byId.keys()]}::uuid[]) ORDER BY s.created_at, s.id`,
    );
    return {
      has_more: links.length > MAX_RELATIVES,
      items: relatives.map((relative) => {
        const link = byId.get(relative.id);
        const seen = link?.parent && byId.has(link.parent) ? link : null;
        return {
          ...presentSummary(actor, relative),
          parent_id: seen?.parent ?? null,
          forked_at_revision: seen?.at ?? null,
        };
      }),
    };
  },
});
