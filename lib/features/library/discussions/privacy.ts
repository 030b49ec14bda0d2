import { readersOf } from "@/lib/features/library/skills/readers";
import type { Db } from "@/lib/server/database";

/** What keeps everyone else from reading a revision that the actor can see. Null if nothing does. */
export async function privacyOf(
  db: Db,
  skillId: string,
  revisionId: string,
): Promise<"revision" | "skill" | null> {
  if ((await readersOf(db, skillId)) !== "people") return "skill";
  const withheld = await db.revisionCheck.count({
    where: { revisionId, state: { in: ["private", "served"] } },
  });
  return withheld > 0 ? "revision" : null;
}
