import { z } from "zod";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { commentEvent, lockOwnComment } from "./discussion";

const COMMENT_DELETED = auditAction("comment.deleted", "Deleted a comment");

export const deleteComment = defineCommand({
  summary: "Delete your own comment for good. Any replies to it stay",
  route: "DELETE /comments/{comment_id}",
  once: true,
  input: z.strictObject({ comment_id: id }),
  output: nothing,
  authorize: (ctx, { comment_id }) => lockOwnComment(ctx, comment_id),
  async run({ db }, _input, { id, threadId, discussion }) {
    const emptied = { body: "", nameInFile: null, editedAt: null, mentions: { deleteMany: {} } };
    await db.comment.update({ where: { id }, data: emptied });
    // A thread's first comment holds its passage, so its row goes only with the last reply.
    for (const spent of threadId ? [id, threadId] : [id]) {
      await db.comment.deleteMany({ where: { id: spent, body: "", replies: { none: {} } } });
    }
    return { result: null, events: [commentEvent(COMMENT_DELETED, discussion, id)] };
  },
});
