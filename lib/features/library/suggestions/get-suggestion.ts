import { z } from "zod";
import { presentComment, WITH_COMMENTS } from "@/lib/features/library/comments/comment";
import { compare } from "@/lib/features/library/history/comparison";
import { mergeContent } from "@/lib/features/library/skills/merge-content";
import { proposedContent } from "@/lib/features/library/skills/proposed-content";
import { needsReview } from "@/lib/features/library/skills/publication";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { fetched } from "@/lib/features/library/skills/skill-event";
import type { Db, Skill } from "@/lib/server/database";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { presentSuggestion, WITH_PEOPLE } from "./list-suggestions";
import { findSuggestion, startOf } from "./suggestion";

const NUMBER = { select: { number: true } } as const;

export const getSuggestion = defineQuery({
  route: "GET /suggestions/{suggestion_id}",
  input: z.object({ suggestion_id: id }),
  authorize: (ctx, { suggestion_id }) => findSuggestion(ctx, suggestion_id),
  async run({ db, actor }, _input, { id, skill }) {
    const suggestion = await db.suggestion.findUniqueOrThrow({
      where: { id },
      include: { ...WITH_PEOPLE, ...WITH_COMMENTS, baseRevision: NUMBER, acceptedRevision: NUMBER },
    });
    const base = await startOf(db, suggestion);
    const theirs = proposedContent(suggestion);
    const open = suggestion.status === "open";
    // Only for the owner: a conflict quotes the latest revision, which may not be published.
    const head = open && skill.can.manage ? await loadRevision(db, skill.headRevisionId) : null;

    return {
      ...presentSuggestion(suggestion),
      skill: { id: skill.id, title: skill.title },
      compared_with: suggestion.baseRevision.number,
      /** What an accepted suggestion needs before people get it. */
      waits_for: await stillNeeded(db, skill, suggestion.acceptedRevision),
      changes: await compare(db, base, theirs),
      comments: suggestion.comments.map(presentComment),
      can_withdraw: open && suggestion.authorId === actor.id,
      /** Null unless the caller can decide. */
      merge: head && {
        base_revision: head.number,
        conflicts: (await mergeContent(db, { base, mine: head, theirs })).conflicts,
      },
    };
  },
  discloses: ({ id, skill }) => fetched(skill, { part: "changes", suggestion_id: id }),
});

export type SuggestionDetail = ResultOf<typeof getSuggestion>;

async function stillNeeded(
  db: Db,
  skill: Skill,
  accepted: { number: number } | null,
): Promise<"review" | "owner" | null> {
  if (!accepted) return null;
  const where = { id: skill.publishedRevisionId, number: { gte: accepted.number } };
  if ((await db.revision.count({ where })) > 0) return null;
  return (await needsReview(db, skill)) ? "review" : "owner";
}
