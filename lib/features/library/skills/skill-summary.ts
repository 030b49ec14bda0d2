import { z } from "zod";
import { notFound } from "@/lib/core/errors";
import type { Actor } from "@/lib/server/access/actor";
import { type Db, Prisma, type Skill } from "@/lib/server/database";
import { timestamp, uuid } from "@/lib/server/operation";
import { isOverdue } from "./attestation";
import { scopeOf, SCOPES } from "./scope";

/** A skill as it appears in a list. */
export const skillSummary = z.object({
  id: uuid,
  name: z.string(),
  title: z.string(),
  description: z.string(),
  version: z.string(),
  scope: z.enum(SCOPES),
  tags: z.array(z.string()),
  category: z.string(),
  jurisdiction: z.string(),
  slash_alias: z.string().nullable(),
  forked_from: z.string().nullable(),
  owner_name: z.string().nullable().describe("Null for a library's skill."),
  attested: z.enum(["current", "overdue"]).nullable().describe("Of the published revision."),
  updated_at: timestamp,
});

export type SkillSummary = z.output<typeof skillSummary>;

export const skillLink = skillSummary.pick({ id: true, title: true });

type Summarized = Pick<
  Skill,
  | "id"
  | "slug"
  | "title"
  | "description"
  | "version"
  | "tags"
  | "category"
  | "jurisdiction"
  | "slashAlias"
  | "forkedFrom"
  | "ownerUserId"
  | "ownerTeamId"
  | "library"
  | "updatedAt"
  | "reviewBy"
> & { ownerName: string | null; approved: boolean };

/** In SQL over `skills s`. */
export const OWNER_NAME = Prisma.sql`coalesce(
  (SELECT display_name FROM users WHERE id = s.owner_user_id),
  (SELECT name FROM teams WHERE id = s.owner_team_id))`;

/**
 * The skills that these clauses after `FROM skills s` choose, which must include skillFilter. Ids
 * are chosen first, or PostgreSQL may look up reviews for every skill that it sorts.
 */
export function selectSummaries(db: Db, clauses: Prisma.Sql): Promise<Summarized[]> {
  return db.$queryRaw<Summarized[]>(Prisma.sql`
    SELECT s.id, s.slug, s.title, s.description, s.version, s.tags, s.category, s.jurisdiction,
      s.slash_alias AS "slashAlias", s.forked_from AS "forkedFrom", s.library,
      s.owner_user_id AS "ownerUserId", s.owner_team_id AS "ownerTeamId",
      s.updated_at AS "updatedAt", s.review_by AS "reviewBy",
      EXISTS (
        SELECT FROM reviews WHERE revision_id = s.published_revision_id AND status = 'approved'
          AND submitter_id IS NOT NULL
      ) AS approved,
      ${OWNER_NAME} AS "ownerName"
    FROM unnest(ARRAY(SELECT s.id FROM skills s ${clauses})) WITH ORDINALITY AS chosen(id, place)
    JOIN skills s USING (id) ORDER BY chosen.place`);
}

export async function loadSummary(db: Db, actor: Actor, skill: Skill): Promise<SkillSummary> {
  const [stored] = await selectSummaries(db, Prisma.sql`WHERE s.id = ${skill.id}::uuid`);
  if (!stored) throw notFound("skill");
  return presentSummary(actor, { ...stored, ...skill });
}

export function presentSummary(actor: Actor, skill: Summarized): SkillSummary {
  return {
    id: skill.id,
    name: skill.slug,
    title: skill.title,
    description: skill.description,
    version: skill.version,
    scope: scopeOf(actor, skill),
    tags: skill.tags,
    category: skill.category,
    jurisdiction: skill.jurisdiction,
    slash_alias: skill.slashAlias,
    forked_from: skill.forkedFrom,
    owner_name: skill.ownerName,
    attested: skill.approved ? (isOverdue(skill) ? "overdue" : "current") : null,
    updated_at: skill.updatedAt.toISOString(),
  };
}
