import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { suggestionsOpenTo } from "@/lib/features/library/skills/readers";
import type { Prisma, SuggestionStatus } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";

export const WITH_PEOPLE = { author: true, decidedBy: true } as const;

export interface SuggestionSummary {
  id: string;
  status: SuggestionStatus;
  note: string;
  author_name: string;
  created_at: string;
  decided_by: string | null;
  decided_at: string | null;
}

export function presentSuggestion(
  suggestion: Prisma.SuggestionGetPayload<{ include: typeof WITH_PEOPLE; omit: { source: true } }>,
): SuggestionSummary {
  return {
    id: suggestion.id,
    status: suggestion.status,
    note: suggestion.note,
    author_name: suggestion.author.displayName,
    created_at: suggestion.createdAt.toISOString(),
    decided_by: suggestion.decidedBy?.displayName ?? null,
    decided_at: suggestion.decidedAt?.toISOString() ?? null,
  };
}

/** Newest first: all of them for the skill's owner, and their own for anyone else. */
export const listSuggestions = defineQuery({
  route: "GET /user-skills/{skill_id}/suggestions",
  input: z.object({ skill_id: id, ...pageInput }),
  authorize: (ctx, { skill_id }) => findSkillFor(ctx, skill_id, "view"),
  run: ({ db, actor }, input, skill) =>
    paged(
      input,
      (window) =>
        db.suggestion.findMany({
          where: {
            skillId: skill.id,
            authorId: skill.can.manage ? undefined : actor.id,
            AND: suggestionsOpenTo(actor.id),
          },
          include: WITH_PEOPLE,
          omit: { source: true },
          orderBy: { id: "desc" },
          ...window,
        }),
      presentSuggestion,
    ),
});
