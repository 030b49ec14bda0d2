import type { Actor } from "@/lib/server/access/actor";
import { skillFilter } from "@/lib/server/access/skill-filter";
import { Prisma } from "@/lib/server/database";

/** `needsReview`, for `skills s`. */
const NEEDS_REVIEW = Prisma.sql`(
  EXISTS (SELECT FROM teams t WHERE t.requires_review AND (t.id = s.owner_team_id
    OR t.id IN (SELECT team_id FROM shares WHERE skill_id = s.id)))
  OR (EXISTS (SELECT FROM organization WHERE review_for_everyone)
    AND (coalesce(s.library, '') LIKE 'git:%'
      OR EXISTS (SELECT FROM shares WHERE skill_id = s.id AND grantee_type = 'everyone'))))`;

/**
 * The inbox's items for comments on skills, whose `id` is the comment's: each mention, and for each
 * skill the latest other comment that its owner, or someone in that thread, has not been told of so.
 */
export function commentItems(actor: Actor): Prisma.Sql {
  const me = Prisma.sql`${actor.id}::uuid`;
  const withSkill = Prisma.sql`revisions v ON v.id = c.revision_id JOIN skills s ON s.id = v.skill_id`;
  const isShown = Prisma.sql`c.author_id <> ${me} AND NOT c.private AND c.body <> ''
    AND s.archived_at IS NULL AND ${skillFilter(actor, "view")} AND ${revisionIsVisible(actor)}`;
  return Prisma.sql`
    SELECT 'mentioned', c.id, s.title, c.author_id, m.created_at
    FROM mentions m JOIN comments c ON c.id = m.comment_id JOIN ${withSkill}
    WHERE m.user_id = ${me} AND ${isShown}

    UNION ALL
    (SELECT DISTINCT ON (s.id) 'skill_commented', c.id, s.title, c.author_id, c.created_at
    FROM (
      SELECT c.id FROM comments c JOIN ${withSkill} WHERE ${skillFilter(actor, "manage")}
      UNION SELECT c.id FROM comments own
      JOIN comments c ON c.thread_id = coalesce(own.thread_id, own.id) AND c.id > own.id
      WHERE own.author_id = ${me}
    ) followed
    JOIN comments c USING (id) JOIN ${withSkill}
    WHERE ${isShown} AND NOT EXISTS (SELECT FROM mentions WHERE comment_id = c.id AND user_id = ${me})
    ORDER BY s.id, c.id DESC)`;
}

/** `visibleRevisions`, for `revisions v` of `skills s`. */
function revisionIsVisible(actor: Actor): Prisma.Sql {
  return Prisma.sql`(v.id = s.published_revision_id OR (
    NOT EXISTS (SELECT FROM revision_checks
      WHERE revision_id = v.id AND state IN ('private', 'served') AND user_id <> ${actor.id}::uuid)
    AND (${skillFilter(actor, "edit")} OR (
      v.number < (SELECT number FROM revisions WHERE id = s.published_revision_id)
      AND CASE WHEN ${NEEDS_REVIEW}
        THEN EXISTS (SELECT FROM reviews WHERE revision_id = v.id AND status = 'approved')
        ELSE EXISTS (SELECT FROM publications WHERE revision_id = v.id) END))))`;
}
