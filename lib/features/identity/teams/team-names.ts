import { conflict } from "@/lib/core/errors";
import { slugify } from "@/lib/core/skill-file";
import { slugAmong } from "@/lib/core/skill-file/numbered-slug";
import { type Db, takeLock } from "@/lib/server/database";

// People know a team by its name, and programs by its slug, which a renaming leaves alone.

/** Not a unique index, since a firm may already have two teams of one name. */
const TEAM_NAMES_LOCK = "team-names";

/** Names that differ only in case, accents or punctuation are one name. */
export async function refuseTakenName(db: Db, name: string, ownId?: string): Promise<void> {
  await takeLock(db, TEAM_NAMES_LOCK);
  const others = await db.team.findMany({ where: { id: { not: ownId } }, select: { name: true } });
  const wanted = slugify(name);
  if (others.some((team) => slugify(team.name) === wanted)) {
    throw conflict("slug_taken", "Another team already has this name.", "name");
  }
}

/** For a new team. It is numbered if a team that once had this name still has its slug. */
export async function slugForName(db: Db, name: string): Promise<string> {
  await refuseTakenName(db, name);
  return slugAmong(await db.team.findMany({ select: { slug: true } }), slugify(name));
}
