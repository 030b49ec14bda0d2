import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { skillFilter } from "@/lib/access/skill-filter";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { searchText } from "@/lib/operation/inputs";
import { escapeLike, Prisma } from "@/lib/platform/database";
import { scopeOf, scopeRank } from "./scope";
import { shadowedAmong } from "./shadowing";
import { selectSummaries } from "./skill-summary";

export const autocompleteSkills = defineQuery({
  input: z.object({
    q: searchText.transform((text) => text.replace(/^[/$]/, "").toLowerCase()),
    limit: z.coerce.number().int().min(1).max(25).default(10),
  }),
  authorize: anyoneSignedIn,
  async run(ctx, { q, limit }) {
    const { db, actor } = ctx;
    const rank = q ? matchRank(q) : Prisma.sql`0::int`;
    const lastUsed = Prisma.sql`used.last_used_at DESC NULLS LAST`;
    const order = q ? [rank, scopeRank(actor)] : [lastUsed, scopeRank(actor)];
    const skills = await selectSummaries(
      db,
      Prisma.sql`
        LEFT JOIN skill_uses used ON used.skill_id = s.id AND used.user_id = ${actor.id}::uuid
        WHERE s.archived_at IS NULL AND s.user_invocable AND ${rank} IS NOT NULL
          AND ${skillFilter(actor, "view")}
        ORDER BY ${Prisma.join(order)}, s.slash_alias IS DISTINCT FROM ${`/${q}`},
          s.updated_at DESC, s.id
        LIMIT ${limit}`,
    );
    const shadowed = await shadowedAmong(ctx, skills);
    return {
      results: skills.map((skill) => ({
        id: skill.id,
        slug: skill.slug,
        slash_alias: skill.slashAlias,
        title: skill.title,
        description: skill.description,
        scope: scopeOf(actor, skill),
        owner_name: skill.ownerName,
        shadowed: shadowed.includes(skill.id),
      })),
    };
  },
});

export type SkillSuggestion = ResultOf<typeof autocompleteSkills>["results"][number];

/** Lower is better, and null is no match. */
function matchRank(text: string): Prisma.Sql {
  const literal = escapeLike(text);
  return Prisma.sql`CASE
    WHEN s.slash_alias = ${`/${text}`} OR s.slug = ${text} THEN 0
    WHEN s.slash_alias LIKE ${`/${literal}%`} THEN 1
    WHEN s.slug LIKE ${`${literal}%`} THEN 2
    WHEN s.title ILIKE ${`%${literal}%`} THEN 3 END`;
}
