import { z } from "zod";
import { presentComment, WITH_COMMENTS } from "@/lib/features/comments/comment";
import { compare } from "@/lib/features/history/comparison";
import { mergeContent } from "@/lib/features/skills/merge-content";
import { loadRevision } from "@/lib/features/skills/revisions";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { presentSuggestion, WITH_PEOPLE } from "./list-suggestions";
import { findSuggestion, proposedContent } from "./suggestion";

export const getSuggestion = defineQuery({
  input: z.object({ suggestion_id: id }),
  authorize: (ctx, { suggestion_id }) => findSuggestion(ctx, suggestion_id),
  async run({ db, actor }, _input, { id, skill }) {
    const suggestion = await db.suggestion.findUniqueOrThrow({
      where: { id },
      include: { ...WITH_PEOPLE, ...WITH_COMMENTS },
    });
    const base = await loadRevision(db, suggestion.baseRevisionId);
    const theirs = proposedContent(suggestion);
    const open = suggestion.status === "open";
    // Only for the owner: a conflict quotes the latest revision, which may not be published.
    const head = open && skill.can.manage ? await loadRevision(db, skill.headRevisionId) : null;

    return {
      ...presentSuggestion(suggestion),
      skill: { id: skill.id, title: skill.title },
      compared_with: base.number,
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
});

export type SuggestionDetail = ResultOf<typeof getSuggestion>;
