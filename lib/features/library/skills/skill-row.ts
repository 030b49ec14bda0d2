import { parseSkill, readExtra, titleOf } from "@/lib/core/skill-file";
import type { Db, Skill } from "@/lib/server/database";
import type { StoredSkill } from "./store-skill";

/** A skill as its editors see it. */
export interface SkillRow {
  id: string;
  scope: "user" | "team";
  owner_user_id: string | null;
  owner_team_id: string | null;
  slug: string;
  display_name: string;
  description: string;
  version: string;
  tags: string[];
  frontmatter_extra: Record<string, unknown>;
  body: string;
  source: string;
  revision: number;
  digest: string;
  /** Whether users get this revision. */
  published: boolean;
  slash_alias: string | null;
  forked_from: string | null;
  archived_at: string | null;
  created_at: string;
  updated_at: string;
}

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

export async function loadRow(db: Db, skill: Skill): Promise<SkillRow> {
  const head = await db.revision.findUniqueOrThrow({ where: { id: skill.headRevisionId } });
  return presentRow({ skill, head });
}

/** After a confidentiality check, whose replacements may have made a new revision. */
export async function reloadRow(db: Db, id: string): Promise<SkillRow> {
  return loadRow(db, await db.skill.findUniqueOrThrow({ where: { id } }));
}
