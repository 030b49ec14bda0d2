import { z } from "zod";
import { tidyTag } from "@/lib/core/skill-file";
import { scopeRank, SCOPES } from "@/lib/features/library/skills/scope";
import { selectSummaries, skillSummary } from "@/lib/features/library/skills/skill-summary";
import { textSearch } from "@/lib/features/library/skills/text-search";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { skillFilter } from "@/lib/server/access/skill-filter";
import { Prisma } from "@/lib/server/database";
import { barePageOf, defineQuery, paged, pageInput, searchText } from "@/lib/server/operation";

const label = z.string().max(500).optional();

export const searchSkills = defineQuery({
  summary: "Search the skills that you can use",
  route: "GET /skills",
  input: z.object({
    q: searchText,
    scope: z.enum([...SCOPES, "all", "archived"]).default("all"),
    tag: label,
    category: label,
    jurisdiction: label,
    ...pageInput,
  }),
  output: barePageOf(skillSummary),
  authorize: anyoneSignedIn,
  run(ctx, input) {
    const { q, scope, tag, category, jurisdiction } = input;
    const conditions = [
      skillFilter(ctx.actor, "view"),
      Prisma.sql`(s.archived_at IS NOT NULL) = ${scope === "archived"}`,
    ];
    // People's skills, latest first, and then the libraries' in alphabetical order.
    const order = [
      Prisma.sql`CASE WHEN s.library IS NULL THEN s.updated_at END DESC NULLS LAST, s.title, s.id`,
    ];

    if (scope !== "all" && scope !== "archived") {
      conditions.push(Prisma.sql`${scopeRank(ctx.actor)} = ${SCOPES.indexOf(scope)}`);
    }
    if (tag) {
      // Without hyphens, so that "noncompete" finds "non-compete".
      conditions.push(Prisma.sql`${tidyTag(tag).replaceAll("-", "")} IN (
        SELECT replace(tag, '-', '') FROM unnest(s.tidy_tags) tag)`);
    }
    if (category) conditions.push(Prisma.sql`lower(s.category) = lower(${category})`);
    if (jurisdiction) conditions.push(Prisma.sql`lower(s.jurisdiction) = lower(${jurisdiction})`);
    if (q) {
      const { matches, relevance } = textSearch(q);
      conditions.push(matches);
      order.unshift(relevance);
    }

    const clauses = Prisma.sql`WHERE ${Prisma.join(conditions, " AND ")} ORDER BY ${Prisma.join(order)}`;
    return paged(
      input,
      ({ skip, take }) => selectSummaries(ctx, Prisma.sql`${clauses} OFFSET ${skip} LIMIT ${take}`),
      (summary) => summary,
    );
  },
});
