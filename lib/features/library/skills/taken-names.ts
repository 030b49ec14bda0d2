import { conflict, invalid } from "@/lib/core/errors";
import { slugAmong, stemOf } from "@/lib/core/skill-file/numbered-slug";
import { type Db, type Skill, takeLock, violates } from "@/lib/server/database";
import { aliasTakenMessage } from "./slash-alias";

export type Owner = Pick<Skill, "ownerUserId" | "ownerTeamId">;

/**
 * A `catch` handler for any write that claims a slug or an alias. The unique indexes decide who
 * gets a name, because checking first would leave room for a race.
 */
export function explainTakenName(
  names: Pick<Skill, "slug" | "slashAlias">,
): (error: unknown) => never {
  return (error) => {
    if (violates(error, "skills_user_slug_key", "skills_team_slug_key")) {
      throw conflict("slug_taken", slugTakenMessage(names.slug), "slug");
    }
    if (names.slashAlias && violates(error, "skills_user_alias_key", "skills_team_alias_key")) {
      throw invalid("slash_alias", aliasTakenMessage(names.slashAlias), "slash_alias_taken");
    }
    throw error;
  };
}

export function slugTakenMessage(slug: string): string {
  return `The short name '${slug}' is already taken. Choose a different one.`;
}

/** Until the transaction ends, so that a name which was found free is still free when it is taken. */
export function lockNames(db: Db, { ownerUserId, ownerTeamId }: Owner): Promise<void> {
  return takeLock(db, `skill names of ${ownerUserId ?? ownerTeamId}`);
}

/** The wanted slug if this owner is not using it; otherwise with the first free number added. */
export async function freeSlug(db: Db, owner: Owner, wanted: string): Promise<string> {
  const { ownerUserId, ownerTeamId } = owner;
  await lockNames(db, owner);
  const neighbours = await db.skill.findMany({
    where: { ownerUserId, ownerTeamId, archivedAt: null, slug: { startsWith: stemOf(wanted) } },
    select: { slug: true },
  });
  return slugAmong(neighbours, wanted);
}

/** The names that a skill can have among its owner's active skills, which it is about to join. */
export async function freeNames(db: Db, skill: Skill): Promise<Pick<Skill, "slug" | "slashAlias">> {
  const { ownerUserId, ownerTeamId, slug, slashAlias } = skill;
  const owner = { ownerUserId, ownerTeamId };
  const rivals = await db.skill.count({ where: { ...owner, slashAlias, archivedAt: null } });
  return { slug: await freeSlug(db, owner, slug), slashAlias: rivals > 0 ? null : slashAlias };
}
