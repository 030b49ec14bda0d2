import { z } from "zod";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { paged, pageInput } from "@/lib/operation/paging";
import { findSkillFor } from "./guarded-skill";
import { latestRevisionId, presentRevision } from "./revisions";

export const listRevisions = defineQuery({
  input: z.object({ skill_id: id, ...pageInput }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  async run({ db }, input, skill) {
    const latest = await db.revision.findUniqueOrThrow({
      where: { id: latestRevisionId(skill) },
      select: { number: true },
    });
    return paged(
      input,
      (window) =>
        db.revision.findMany({
          where: { skillId: skill.id, number: { lte: latest.number } },
          omit: { source: true },
          include: {
            author: true,
            // A number and no more: who used it, and for what, stays private.
            _count: { select: { attachments: { where: { message: { role: "assistant" } } } } },
          },
          orderBy: { number: "desc" },
          ...window,
        }),
      (revision) => ({ ...presentRevision(revision), uses: revision._count.attachments }),
    );
  },
});

export type ListedRevision = ResultOf<typeof listRevisions>["items"][number];
