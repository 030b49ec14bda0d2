import type { Db, Prisma } from "@/lib/server/database";

/** Who may read a skill besides its owner. A share that is held counts, since time alone frees it. */
export type Readers = "people" | "feeds" | "nobody";

export async function readersOf(db: Db, skillId: string): Promise<Readers> {
  const [row] = await db.$queryRaw<[{ readers: Readers }]>`
    SELECT readers_of(${skillId}::uuid) AS readers`;
  return row.readers;
}

/** Leaves out the revisions that someone else has not let go. */
export function notPrivateFrom(userId: string): Prisma.RevisionWhereInput {
  return {
    NOT: { check: { is: { state: { in: ["private", "served"] }, userId: { not: userId } } } },
  };
}

/** A suggestion shows the revision that it changes, which its author has seen already. */
export function suggestionsOpenTo(userId: string): Prisma.SuggestionWhereInput {
  return { OR: [{ authorId: userId }, { baseRevision: notPrivateFrom(userId) }] };
}
