import { z } from "zod";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { paged, pageInput } from "@/lib/operation/paging";
import { findSkillFor } from "./guarded-skill";
import { presentRevision, visibleRevisions } from "./revisions";

export const listRevisions = defineQuery({
  input: z.object({ skill_id: id, ...pageInput }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db }, input, skill) {
    const where = await visibleRevisions(db, skill);
    return paged(
      input,
      (window) =>
        db.revision.findMany({
          where,
          omit: { source: true },
          include: {
            author: true,
            acceptedBy: true,
            reviews: { where: { status: "approved" }, select: { id: true } },
            // A number and no more: who used it, and for what, stays private.
            _count: { select: { attachments: { where: { message: { role: "assistant" } } } } },
          },
          orderBy: { number: "desc" },
          ...window,
        }),
      (revision) => ({
        ...presentRevision(revision),
        accepted_by: revision.acceptedBy?.displayName ?? null,
        published: revision.id === skill.publishedRevisionId,
        approved: revision.reviews.length > 0,
        uses: revision._count.attachments,
      }),
    );
  },
});

export type ListedRevision = ResultOf<typeof listRevisions>["items"][number];
