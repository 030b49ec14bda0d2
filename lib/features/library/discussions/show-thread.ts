import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { commentEvent, lockComment } from "./discussion";
import { privacyOf } from "./privacy";

const COMMENT_SHOWN = auditAction("comment.shown", "Showed a private comment to a skill’s readers");

export const showThread = defineCommand({
  summary: "Let a skill's readers see what you wrote in a thread while the skill was private",
  route: "POST /comments/{comment_id}/show",
  input: z.strictObject({ comment_id: id }),
  output: nothing,
  authorize: (ctx, { comment_id }) => lockComment(ctx, comment_id),
  async run({ db, actor }, _input, { id, threadId, revisionId, discussion }) {
    const privacy = revisionId && (await privacyOf(db, discussion.skillId, revisionId));
    if (privacy === "revision") {
      const detail = "This is about a revision that only you can see. Write a new comment instead.";
      throw conflict("revision_private", detail);
    }
    if (privacy === "skill") {
      throw conflict("skill_private", "Nobody else can read this skill yet. Share it first.");
    }
    const first = threadId ?? id;
    const { count } = await db.comment.updateMany({
      where: { OR: [{ id: first }, { threadId: first }], authorId: actor.id, private: true },
      data: { private: false },
    });
    return {
      result: null,
      events: count > 0 ? [commentEvent(COMMENT_SHOWN, discussion, first)] : [],
    };
  },
});
