import { z } from "zod";
import { findSkillFor } from "@/lib/features/library/skills/guarded-skill";
import { suggestionsOpenTo } from "@/lib/features/library/skills/readers";
import type { Prisma } from "@/lib/server/database";
import { SuggestionStatus } from "@/lib/server/generated/enums";
import { defineQuery, id, paged, pageInput, pageOf, timestamp, uuid } from "@/lib/server/operation";

export const WITH_PEOPLE = { author: true, decidedBy: true } as const;

export const suggestionSummary = z.object({
  id: uuid,
  status: z.enum(SuggestionStatus),
  note: z.string(),
  author_name: z.string(),
  created_at: timestamp,
  decided_by: z.string().nullable(),
  decided_at: timestamp.nullable(),
});

export function presentSuggestion(
  suggestion: Prisma.SuggestionGetPayload<{ include: typeof WITH_PEOPLE; omit: { source: true } }>,
): z.output<typeof suggestionSummary> {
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

export const listSuggestions = defineQuery({
  summary: "List a skill's suggestions, newest first: all for its owner, or else your own",
  route: "GET /user-skills/{skill_id}/suggestions",
  input: z.object({ skill_id: id, ...pageInput }),
  output: pageOf(suggestionSummary),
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
