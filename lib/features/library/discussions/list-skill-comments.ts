import { z } from "zod";
import {
  commentsOpenTo,
  commentView,
  presentComment,
  WITH_NAMES,
} from "@/lib/features/library/comments/comment";
import { resolveSkill, skillRef } from "@/lib/features/library/skills/resolve-skill";
import { visibleRevisions } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import { defineQuery, paged, pageInput, pageOf } from "@/lib/server/operation";

export const listSkillComments = defineQuery({
  summary: "List the comments on the revisions of a skill that you can see, oldest first",
  route: "GET /skills/{ref}/comments",
  input: z.object({ ref: skillRef, ...pageInput }),
  output: pageOf(commentView),
  authorize: (ctx, { ref }) => resolveSkill(ctx, ref),
  async run({ db, actor }, input, skill) {
    // A thread quotes and discusses the revision that it began on, so it is as visible as that is.
    const where = { revision: await visibleRevisions(db, skill), ...commentsOpenTo(actor.id) };
    return paged(
      input,
      (window) =>
        db.comment.findMany({ where, include: WITH_NAMES, orderBy: { id: "asc" }, ...window }),
      (comment) => presentComment(comment, actor.id),
    );
  },
  discloses: (skill) => fetched(skill, { part: "comments" }),
});
