import { escapeLike, Prisma } from "@/lib/server/database";

/**
 * A condition and an ordering over `skills s`. Stemmed words match anywhere in a skill. Plain
 * substrings of its names and description match too, which covers half-typed words and languages
 * written without spaces.
 */
export function textSearch(text: string): { matches: Prisma.Sql; relevance: Prisma.Sql } {
  const words = Prisma.sql`plainto_tsquery('english', ${text})`;
  const parts = text.split(/\s+/);
  const names = Prisma.sql`s.title || ' ' || s.slug || ' ' || coalesce(s.slash_alias, '')`;
  const summary = Prisma.sql`${names} || ' ' || array_to_string(s.tags, ' ') || ' ' || s.description`;
  return {
    matches: Prisma.sql`(s.search_vector @@ ${words} OR ${containsAll(summary, parts)})`,
    relevance: Prisma.sql`${containsAll(names, parts)} DESC,
      ts_rank(s.search_vector, ${words}) DESC`,
  };
}

/** In any case. Plain ASCII is compared without the locale's tables, which is twice as fast. */
export function containsAll(text: Prisma.Sql, parts: string[]): Prisma.Sql {
  const patterns = parts.map((part) => `%${escapeLike(part)}%`);
  const isAscii = parts.every((part) => /^\p{ASCII}*$/u.test(part));
  const collation = isAscii ? Prisma.sql`COLLATE "C"` : Prisma.empty;
  return Prisma.sql`(${text}) ${collation} ILIKE ALL(${patterns}::text[])`;
}
