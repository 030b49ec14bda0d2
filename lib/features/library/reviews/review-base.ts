import type { Db, Prisma, Review, Revision } from "@/lib/server/database";

// What a reviewer's redline starts from.

/** Reviewers are not shown a revision that its author has yet to let go. */
export const SHOWABLE: Prisma.RevisionWhereInput = {
  NOT: { check: { is: { state: { in: ["private", "served"] } } } },
};

/** The revision in use, if approving this one would take its place. */
async function replacedBy(db: Db, revision: Revision): Promise<Revision | null> {
  const skill = await db.skill.findUniqueOrThrow({ where: { id: revision.skillId } });
  return db.revision.findFirst({
    where: {
      id: skill.publishedRevisionId,
      number: { lt: revision.number },
      ...SHOWABLE,
      // The first revision of a skill that has been held back from the start is in nobody's use.
      ...(skill.heldBack && { publication: { isNot: null } }),
    },
  });
}

export function lastDecidedBefore(
  db: Db,
  { skillId, number }: Pick<Revision, "skillId" | "number">,
  status: "approved" | "changes_requested",
): Promise<Revision | null> {
  return db.revision.findFirst({
    where: { skillId, number: { lt: number }, reviews: { some: { status } }, ...SHOWABLE },
    orderBy: { number: "desc" },
  });
}

/** Where approving it replaces nothing, it is compared with what a reviewer saw last. */
export async function baseForNewReview(db: Db, revision: Revision): Promise<Revision | null> {
  return (
    (await replacedBy(db, revision)) ??
    (await lastDecidedBefore(db, revision, "approved")) ??
    lastDecidedBefore(db, revision, "changes_requested")
  );
}

/** An open review follows what is in use. A closed one keeps the redline that was decided on. */
export async function baseOf(db: Db, review: Review, revision: Revision): Promise<Revision | null> {
  const inUse = review.status === "pending" ? await replacedBy(db, revision) : null;
  if (inUse || review.baseRevisionId === null) return inUse;
  return db.revision.findFirst({ where: { id: review.baseRevisionId, ...SHOWABLE } });
}
