import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import { JOINED, peopleMatching } from "@/lib/features/identity/accounts/user";
import { skillRef } from "@/lib/features/library/skills/resolve-skill";
import type { Db, Prisma } from "@/lib/server/database";
import {
  type Context,
  defineQuery,
  id,
  revisionNumber,
  searchText,
  uuid,
} from "@/lib/server/operation";
import { type Discussion, findDiscussion, findSkillDiscussion } from "./discussion";
import { canDiscuss } from "./mentions";

const MATCHES_SHOWN = 6;
const MOST_TRIED = 30;

const input = z.object({
  q: searchText,
  ref: skillRef.optional(),
  revision: revisionNumber.optional(),
  review_id: id.optional(),
  suggestion_id: id.optional(),
});

export type MentionScope = Omit<z.output<typeof input>, "q">;

export const listMentionable = defineQuery({
  summary: "Find the people who could read a comment on a skill, a review or a suggestion",
  input,
  output: z.array(z.object({ id: uuid, name: z.string(), email: z.string() })),
  authorize: discussionOf,
  async run(ctx, { q }, discussion) {
    const matching = peopleMatching(q);
    const others = { id: { not: ctx.actor.id }, deactivatedAt: null };
    const people = [];
    for (const near of await circlesOf(ctx.db, discussion)) {
      const where = { ...matching.where, AND: [JOINED, others, near] };
      for (const user of await ctx.db.user.findMany({ ...matching, where, take: MOST_TRIED })) {
        if (people.length === MATCHES_SHOWN) return people;
        if (!(await canDiscuss(ctx, user.id, discussion.subject))) continue;
        people.push({ id: user.id, name: user.displayName, email: user.email });
      }
    }
    return people;
  },
});

function discussionOf(ctx: Context, scope: MentionScope): Promise<Discussion> {
  const { ref, revision, review_id: reviewId, suggestion_id: suggestionId } = scope;
  if (ref) return findSkillDiscussion(ctx, ref, revision);
  if (!reviewId && !suggestionId) throw notFound("skill");
  return findDiscussion(ctx, { reviewId, suggestionId });
}

/** Whom it is worth asking `canDiscuss` about: those who are named, and then those in a group. */
async function circlesOf(
  db: Db,
  { skillId, subject }: Discussion,
): Promise<Prisma.UserWhereInput[]> {
  const { ownerUserId, ownerTeamId, library, shares, reviews, suggestions } =
    await db.skill.findUniqueOrThrow({
      where: { id: skillId },
      include: {
        shares: true,
        reviews: {
          where: { id: { in: present([subject.reviewId]) } },
          include: { reviewers: true },
        },
        suggestions: {
          where: { id: { in: present([subject.suggestionId]) } },
          select: { authorId: true },
        },
      },
    });
  const userIds = present([
    ownerUserId,
    ...[...shares, ...reviews.flatMap(({ reviewers }) => reviewers)].map(({ userId }) => userId),
    ...suggestions.map(({ authorId }) => authorId),
  ]);
  const leads = { teamId: { in: present([ownerTeamId]) }, role: "admin" as const };
  const named = { OR: [{ id: { in: userIds } }, { memberships: { some: leads } }] };
  const teamIds = present([ownerTeamId, ...shares.map(({ teamId }) => teamId)]);
  const toEveryone =
    library !== null || shares.some(({ granteeType }) => granteeType === "everyone");
  const grouped = toEveryone ? {} : { memberships: { some: { teamId: { in: teamIds } } } };
  return [named, { ...grouped, NOT: named }];
}

function present(ids: (string | null | undefined)[]): string[] {
  return ids.flatMap((one) => one ?? []);
}
