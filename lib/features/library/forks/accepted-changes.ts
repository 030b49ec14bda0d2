import type { SkillContent } from "@/lib/features/library/skills/content";
import { mergeContent } from "@/lib/features/library/skills/merge-content";
import { proposedContent } from "@/lib/features/library/skills/proposed-content";
import { loadRevision, type RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import type { Db } from "@/lib/server/database";

/**
 * What a fork and its source have in common: a revision of the source, with whatever the source has
 * accepted from the fork since. Merging from the bare revision would make the fork's own accepted
 * words look like the source's rival edit.
 */
export async function withAcceptedChanges(
  db: Db,
  forkId: string | null,
  base: RevisionWithFiles,
  until: { revision?: number; time?: Date } = {},
): Promise<SkillContent> {
  if (forkId === null) return base;
  // Each suggestion holds all of the fork's changes, so the latest is enough.
  const accepted = await db.suggestion.findFirst({
    where: {
      skillId: base.skillId,
      forkId,
      acceptedRevision: { number: { gt: base.number, lte: until.revision } },
      decidedAt: { lte: until.time },
    },
    orderBy: { decidedAt: "desc" },
  });
  if (!accepted) return base;
  const merge = await mergeContent(db, {
    base: await loadRevision(db, accepted.baseRevisionId),
    mine: base,
    theirs: proposedContent(accepted),
  });
  return merge.resolve(merge.conflicts.map(() => "theirs"));
}
