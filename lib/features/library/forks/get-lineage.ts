import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { selectSummaries, skillSummary } from "@/lib/features/library/skills/skill-summary";
import { skillFilter } from "@/lib/server/access/skill-filter";
import { Prisma } from "@/lib/server/database";
import { defineQuery, id, uuid } from "@/lib/server/operation";

const MAX_RELATIVES = 200;

const relative = skillSummary.extend({
  parent_id: uuid.nullable().describe("Null for the earliest ancestor that you can see."),
  forked_at_revision: z.int().nullable(),
});

export type Relative = z.output<typeof relative>;

/** The walk stops at a skill that the caller cannot see, leaving no gap, count or link across it. */
export const getLineage = defineQuery({
  summary: "List a skill's ancestors and descendants",
  route: "GET /user-skills/{skill_id}/lineage",
  input: z.object({ skill_id: id }),
  output: z.object({ items: z.array(relative), has_more: z.boolean() }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run(ctx, _input, skill) {
    const { db, actor } = ctx;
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
      ctx,
      Prisma.sql`WHERE s.id = ANY(${[...byId.keys()]}::uuid[]) ORDER BY s.created_at, s.id`,
    );
    return {
      has_more: links.length > MAX_RELATIVES,
      items: relatives.map((found) => {
        const link = byId.get(found.id);
        const seen = link?.parent && byId.has(link.parent) ? link : null;
        return { ...found, parent_id: seen?.parent ?? null, forked_at_revision: seen?.at ?? null };
      }),
    };
  },
});
