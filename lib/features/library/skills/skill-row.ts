import { z } from "zod";
import { parseSkill, readExtra, titleOf } from "@/lib/core/skill-file";
import type { Db } from "@/lib/server/database";
import { timestamp, uuid } from "@/lib/server/operation";
import type { StoredSkill } from "./store-skill";

/** A skill as its editors see it. */
export const skillRow = z.object({
  id: uuid,
  scope: z.enum(["user", "team"]),
  owner_user_id: uuid.nullable(),
  owner_team_id: uuid.nullable(),
  slug: z.string(),
  display_name: z.string(),
  description: z.string(),
  version: z.string(),
  tags: z.array(z.string()),
  frontmatter_extra: z.record(z.string(), z.unknown()),
  body: z.string(),
  source: z.string().describe("The whole SKILL.md."),
  revision: z.int(),
  digest: z.string(),
  published: z.boolean().describe("Whether users get this revision."),
  slash_alias: z.string().nullable(),
  forked_from: z.string().nullable(),
  archived_at: timestamp.nullable(),
  created_at: timestamp,
  updated_at: timestamp,
});

export type SkillRow = z.output<typeof skillRow>;

export function presentRow({ skill, head }: StoredSkill): SkillRow {
  const parsed = parseSkill(head.source);
  const published = head.id === skill.publishedRevisionId;
  // The skill's own time is the one that its users see, so an unpublished save leaves it alone.
  const updatedAt =
    !published && head.createdAt > skill.updatedAt ? head.createdAt : skill.updatedAt;
  return {
    id: skill.id,
    scope: skill.ownerTeamId === null ? "user" : "team",
    owner_user_id: skill.ownerUserId,
    owner_team_id: skill.ownerTeamId,
    slug: parsed.fields.name,
    display_name: titleOf(parsed.fields),
    description: parsed.fields.description,
    version: parsed.fields.version,
    tags: parsed.fields.tags,
    frontmatter_extra: readExtra(parsed),
    body: parsed.body,
    source: head.source,
    revision: head.number,
    digest: head.digest,
    published,
    slash_alias: skill.slashAlias,
    forked_from: skill.forkedFrom,
    archived_at: skill.archivedAt?.toISOString() ?? null,
    created_at: skill.createdAt.toISOString(),
    updated_at: updatedAt.toISOString(),
  };
}

/** Read afresh, since the replacements of a confidentiality check may have made a new revision. */
export async function loadRow(db: Db, id: string): Promise<SkillRow> {
  const skill = await db.skill.findUniqueOrThrow({
    where: { id },
    include: { headRevision: true },
  });
  return presentRow({ skill, head: skill.headRevision });
}
