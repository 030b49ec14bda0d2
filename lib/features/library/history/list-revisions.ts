import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { needsReview } from "@/lib/features/library/skills/publication";
import {
  presentRevision,
  revisionSummary,
  visibleRevisions,
} from "@/lib/features/library/skills/revisions";
import { defineQuery, id, paged, pageInput, pageOf } from "@/lib/server/operation";

const listedRevision = revisionSummary.extend({
  accepted_by: z.string().nullable(),
  published: z.boolean(),
  approved: z.boolean(),
  can_publish: z.boolean().describe("You may put it into use."),
  uses: z.int(),
});

export const listRevisions = defineQuery({
  summary: "List the revisions that you may see, newest first",
  route: "GET /user-skills/{skill_id}/versions",
  input: z.object({ skill_id: id, ...pageInput }),
  output: pageOf(listedRevision),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db }, input, skill) {
    const where = await visibleRevisions(db, skill);
    const manages = skill.can.manage && !skill.archivedAt;
    const needsApproval = manages && (await needsReview(db, skill));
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
        can_publish: manages && (revision.reviews.length > 0 || !needsApproval),
        uses: revision._count.attachments,
      }),
    );
  },
});

export type ListedRevision = z.output<typeof listedRevision>;
