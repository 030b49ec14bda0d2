import { z } from "zod";
import type { AuditDetails } from "@/lib/core/audit/event-view";
import { conflict, notFound } from "@/lib/core/errors";
import { attestation } from "@/lib/features/library/skills/attestation";
import { findVisibleSkill, lockSkill } from "@/lib/features/library/skills/guarded-skill";
import { isApproved } from "@/lib/features/library/skills/publication";
import { notPrivateFrom } from "@/lib/features/library/skills/readers";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { isAdmin } from "@/lib/server/access/account-policy";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Db, Prisma, Revision } from "@/lib/server/database";
import { ReviewStatus } from "@/lib/server/generated/enums";
import { type AuditAction, auditAction, type Context, uuid } from "@/lib/server/operation";

export const REVIEW_SUBMITTED = auditAction("review.submitted", "Submitted a skill for review");

export const reviewSummary = attestation.extend({ id: uuid, status: z.enum(ReviewStatus) });

const WITH_SUBJECT = { skill: true, revision: true, reviewers: true } as const;

export type StoredReview = Prisma.ReviewGetPayload<{ include: typeof WITH_SUBJECT }>;

export interface VisibleReview extends StoredReview {
  as: { reviewer: boolean; editor: boolean };
}

/**
 * A skill's editors see its reviews. Being asked to review shows that revision to a person who had
 * no access, while the review is open, and afterwards if they decided it. Someone who had access,
 * and loses it, loses the review too. A git source's updates are for the admins to review.
 * A review shows its revision, so it is as private as that is.
 */
export async function findReview(ctx: Context, id: string): Promise<VisibleReview> {
  const where = { id, revision: notPrivateFrom(ctx.actor.id) };
  const review = await ctx.db.review.findFirst({ where, include: WITH_SUBJECT });
  if (!review) throw notFound("review");
  const skill = await findVisibleSkill(ctx, review.skillId);
  const asked = review.reviewers.find(({ userId }) => userId === ctx.actor.id);
  const isTheirs = review.status === "pending" || review.decidedById === ctx.actor.id;
  const asGuest = asked?.guest === true && isTheirs && !review.skill.archivedAt;
  const asAdmin = review.skill.library !== null && isAdmin(ctx.actor);
  const reviewer = (asked !== undefined && skill !== null) || asGuest || asAdmin;
  const as = { reviewer, editor: skill?.can.edit ?? false };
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

/** Those who may not approve it: its submitter, and whoever wrote any of its unapproved text. */
export async function conflictedPeople(
  db: Db,
  revision: Revision,
  submitterId: string | null,
): Promise<Set<string | null>> {
  return new Set([submitterId, ...(await writersOf(db, revision))]);
}

/**
 * Everyone since the last approval, or a colleague's one-word edit would let an author approve
 * their own text. Restoring an old text, or forking one, is followed back to its writers too.
 */
async function writersOf(db: Db, revision: Revision): Promise<(string | null)[]> {
  const history = await db.revision.findMany({
    where: { skillId: revision.skillId, number: { lte: revision.number } },
    select: {
      authorId: true,
      digest: true,
      reviews: { where: { status: "approved" }, select: { id: true } },
    },
    orderBy: { number: "asc" },
  });
  const pending = [history.length - 1];
  const traced = new Set<number>();
  for (const index of pending) {
    const entry = history[index];
    if (!entry || traced.has(index)) continue;
    if (entry.reviews.length > 0 && index < history.length - 1) continue;
    traced.add(index);
    pending.push(
      index - 1,
      history.findIndex(({ digest }) => digest === entry.digest),
    );
  }
  const writers = [...traced].map((index) => history[index]?.authorId ?? null);

  const skill = await db.skill.findUniqueOrThrow({
    where: { id: revision.skillId },
    select: { forkedFromRevision: true },
  });
  const origin = traced.has(0) ? skill.forkedFromRevision : null;
  if (!origin || (await isApproved(db, origin.id))) return writers;
  return [...writers, ...(await writersOf(db, origin))];
}

export function reviewEvent(
  action: AuditAction,
  { id, skill, revision }: Pick<StoredReview, "id" | "skill" | "revision">,
  more?: AuditDetails,
): NewAuditEvent {
  const details = { review_id: id, revision: revision.number, digest: revision.digest, ...more };
  return skillEvent(action, skill, details);
}
