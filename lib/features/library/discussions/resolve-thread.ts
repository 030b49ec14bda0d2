import { z } from "zod";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { commentEvent, lockComment } from "./discussion";

const COMMENT_RESOLVED = auditAction("comment.resolved", "Resolved a comment");
const COMMENT_REOPENED = auditAction("comment.reopened", "Reopened a comment");

export const resolveThread = defineCommand({
  summary: "Resolve or reopen a comment's thread, as anyone who can read it",
  route: "PUT /comments/{comment_id}/resolved",
  input: z.strictObject({ comment_id: id, resolved: z.boolean() }),
  output: nothing,
  authorize: (ctx, { comment_id }) => lockComment(ctx, comment_id),
  async run({ db, actor }, { resolved }, comment) {
    const id = comment.threadId ?? comment.id;
    const { count } = await db.comment.updateMany({
      where: { id, resolvedById: resolved ? null : { not: null } },
      data: { resolvedById: resolved ? actor.id : null },
    });
    const action = resolved ? COMMENT_RESOLVED : COMMENT_REOPENED;
    return {
      result: null,
      events: count > 0 ? [commentEvent(action, comment.discussion, id)] : [],
    };
  },
});
