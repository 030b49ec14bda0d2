import { escapeLike, Prisma } from "@/lib/platform/database";

/**
 * A condition and an ordering over `skills s`. Stemmed words match anywhere in a skill. Plain
 * substrings of its names and description match too, which covers half-typed words and languages
 * written without spaces.
 */
export function textSearch(text: string): { matches: Prisma.Sql; relevance: Prisma.Sql } {
  const words = Prisma.sql`plainto_tsquery('english', ${text})`;
  const parts = text.split(/\s+/).map((part) => `%${escapeLike(part)}%`);
  const names = Prisma.sql`concat_ws(' ', s.title, s.slug, s.slash_alias)`;
  const summary = Prisma.sql`concat_ws(' ', ${names}, array_to_string(s.tags, ' '), s.description)`;
  return {
    matches: Prisma.sql`(s.search_vector @@ ${words} OR ${summary} ILIKE ALL(${parts}::text[]))`,
    relevance: Prisma.sql`${names} ILIKE ALL(${parts}::text[]) DESC,
      ts_rank(s.search_vector, ${words}) DESC`,
  };
}
