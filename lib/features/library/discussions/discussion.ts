import type { AuditDetails } from "@/lib/core/audit/event-view";
import { conflict, forbidden, notFound, Refusal } from "@/lib/core/errors";
import { commentsOpenTo } from "@/lib/features/library/comments/comment";
import { findReview } from "@/lib/features/library/reviews/review";
import {
  findSkillFor,
  lockSkill,
  refuseIfArchived,
} from "@/lib/features/library/skills/guarded-skill";
import { resolveSkill } from "@/lib/features/library/skills/resolve-skill";
import { findRevision, visibleRevisions } from "@/lib/features/library/skills/revisions";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { findSuggestion } from "@/lib/features/library/suggestions/suggestion";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Comment } from "@/lib/server/database";
import type { AuditAction, Context } from "@/lib/server/operation";

/** What comments are on. It has exactly one of these. */
export type Subject = Partial<Pick<Comment, "reviewId" | "suggestionId" | "revisionId">>;

/** A subject that the actor is known to be allowed to comment on. */
export interface Discussion {
  subject: Subject;
  skillId: string;
  /** A review or a suggestion that is closed. What was said in it is a record. */
  isClosed: boolean;
}

export interface VisibleComment extends Comment {
  discussion: Discussion;
}

/** The one rule: whoever may read a review, a suggestion or a revision may discuss it. */
export async function findDiscussion(ctx: Context, given: Subject): Promise<Discussion> {
  const { reviewId, suggestionId, revisionId } = given;
  if (reviewId) {
    const { skillId, status } = await findReview(ctx, reviewId);
    return { subject: { reviewId }, skillId, isClosed: status !== "pending" };
  }
  if (suggestionId) {
    const { skillId, status } = await findSuggestion(ctx, suggestionId);
    return { subject: { suggestionId }, skillId, isClosed: status !== "open" };
  }
  const id = revisionId ?? "";
  const { skillId } = await ctx.db.revision.findUniqueOrThrow({
    where: { id },
    select: { skillId: true },
  });
  const skill = await findSkillFor(ctx, skillId, "view");
  const where = { AND: [await visibleRevisions(ctx.db, skill), { id }] };
  if ((await ctx.db.revision.count({ where })) === 0) throw notFound("revision");
  refuseIfArchived(skill);
  return { subject: { revisionId }, skillId, isClosed: false };
}

/** Of the latest revision that the actor may see, or another by number. */
export async function findSkillDiscussion(
  ctx: Context,
  ref: string,
  number?: number,
): Promise<Discussion> {
  const revision = await findRevision(ctx.db, await resolveSkill(ctx, ref), number);
  return findDiscussion(ctx, { revisionId: revision.id });
}

/** Under its skill's lock, so that a comment takes turns with a share, a decision and a deletion. */
export async function lockDiscussion(ctx: Context, subject: Subject): Promise<Discussion> {
  await lockSkill(ctx.db, (await findDiscussion(ctx, subject)).skillId);
  return findDiscussion(ctx, subject);
}

export async function lockComment(ctx: Context, id: string): Promise<VisibleComment> {
  const find = async (): Promise<Comment> => {
    const comment = await ctx.db.comment.findFirst({
      where: { id, ...commentsOpenTo(ctx.actor.id) },
    });
    if (!comment) throw notFound("comment");
    return comment;
  };
  const discussion = await lockDiscussion(ctx, await find()).catch(Refusal.only);
  // Naming the subject that is out of sight would say that the comment exists.
  if (discussion instanceof Refusal) {
    throw discussion.problem.status === 404 ? notFound("comment") : discussion;
  }
  return { ...(await find()), discussion };
}

export async function lockOwnComment(ctx: Context, id: string): Promise<VisibleComment> {
  const comment = await lockComment(ctx, id);
  if (comment.authorId !== ctx.actor.id) throw forbidden("Only its author can change a comment.");
  if (comment.body === "") throw notFound("comment");
  if (comment.discussion.isClosed) {
    throw conflict("discussion_closed", "This has been settled, so its comments stay as they are.");
  }
  return comment;
}

/** It holds ids alone, and none of the words. */
export function commentEvent(
  action: AuditAction,
  { subject, skillId }: Discussion,
  commentId: string,
  more?: AuditDetails,
): NewAuditEvent {
  const { reviewId, suggestionId } = subject;
  const details = {
    ...(reviewId && { review_id: reviewId }),
    ...(suggestionId && { suggestion_id: suggestionId }),
    comment_id: commentId,
  };
  return skillEvent(action, { id: skillId }, { ...details, ...more });
}
