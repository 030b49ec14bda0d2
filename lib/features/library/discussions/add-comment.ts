import { type Passage, passage } from "@/lib/core/passages/passage";
import {
  commentBody,
  type CommentView,
  insertComment,
} from "@/lib/features/library/comments/comment";
import type { Comment } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation";
import type { Discussion } from "./discussion";
import { checkMentions, mentionsInput } from "./mentions";
import { privacyOf } from "./privacy";

export const remarkInput = { body: commentBody.min(1), mentions: mentionsInput };
export const commentInput = { ...remarkInput, passage: passage.optional() };

/**
 * A note on a revision that nobody else can read may well name a client. It stays its author's own when
 * the skill is shared or handed on, until they choose to show it.
 */
export async function addComment(
  ctx: Context,
  { subject, skillId }: Pick<Discussion, "subject" | "skillId">,
  { body, passage, mentions = [] }: { body: string; passage?: Passage; mentions?: string[] },
  thread?: Comment,
): Promise<CommentView> {
  const { revisionId } = subject;
  const privacy = revisionId && (await privacyOf(ctx.db, skillId, revisionId));
  const comment = {
    ...subject,
    threadId: thread?.id,
    private: Boolean(privacy) || thread?.private === true,
  };
  const create = await checkMentions(ctx, mentions, comment);
  return insertComment(ctx, { ...comment, body, passage, mentions: { create } });
}
