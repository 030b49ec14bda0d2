import type { AuditAction, AuditDetails, NewAuditEvent } from "@/lib/audit/event";
import { findVisibleSkill, lockSkill } from "@/lib/features/skills/guarded-skill";
import { skillEvent } from "@/lib/features/skills/skill-event";
import type { Context } from "@/lib/operation/define";
import type { Db, Prisma, Revision } from "@/lib/platform/database";
import { conflict, notFound } from "@/lib/platform/errors";

const WITH_SUBJECT = { skill: true, revision: true, reviewers: true } as const;

export type StoredReview = Prisma.ReviewGetPayload<{ include: typeof WITH_SUBJECT }>;

export interface VisibleReview extends StoredReview {
  as: { reviewer: boolean; editor: boolean };
}

/**
 * A skill's editors see its reviews. Being asked to review shows a person that revision, even
 * without access to the skill; once the review is over, they need access like anyone else.
 */
export async function findReview(ctx: Context, id: string): Promise<VisibleReview> {
  const review = await ctx.db.review.findUnique({ where: { id }, include: WITH_SUBJECT });
  if (!review) throw notFound("review");
  const skill = await findVisibleSkill(ctx, review.skillId);
  const asked = review.reviewers.some(({ userId }) => userId === ctx.actor.id);
  const isOpen = review.status === "pending" && !review.skill.archivedAt;
  const as = { reviewer: asked && (isOpen || skill !== null), editor: skill?.can.edit ?? false };
  if (!as.reviewer && !as.editor) throw notFound("review");
  return { ...review, as };
}

/** Under its skill's lock, so that a decision and a save take turns. */
export async function lockReview(ctx: Context, id: string): Promise<VisibleReview> {
  await lockSkill(ctx.db, (await findReview(ctx, id)).skillId);
  return findReview(ctx, id);
}

export function refuseUnlessPending({ status }: StoredReview): void {
  if (status === "pending") return;
  const outcome = status === "withdrawn" ? "withdrawn or replaced by a newer one" : "decided";
  throw conflict("review_closed", `This review has already been ${outcome}.`);
}

/** The latest approved revision before this one: what a reviewer compares it with. */
export function lastApprovedBefore(db: Db, revision: Revision): Promise<Revision | null> {
  return db.revision.findFirst({
    where: {
      skillId: revision.skillId,
      number: { lt: revision.number },
      reviews: { some: { status: "approved" } },
    },
    orderBy: { number: "desc" },
  });
}

/**
 * Those who may not approve: the submitter, and whoever wrote any revision since the last approval.
 * Otherwise a colleague's one-word edit would let an author approve their own text.
 */
export async function conflictedPeople(
  db: Db,
  revision: Revision,
  submitterId: string,
): Promise<Set<string | null>> {
  const since = (await lastApprovedBefore(db, revision))?.number ?? 0;
  const written = await db.revision.findMany({
    where: { skillId: revision.skillId, number: { gt: since, lte: revision.number } },
    select: { authorId: true },
  });
  return new Set([submitterId, ...written.map(({ authorId }) => authorId)]);
}

export function reviewEvent(
  action: AuditAction,
  { id, skill, revision }: Pick<StoredReview, "id" | "skill" | "revision">,
  more?: AuditDetails,
): NewAuditEvent {
  const details = { review_id: id, revision: revision.number, digest: revision.digest, ...more };
  return skillEvent(action, skill, details);
}
