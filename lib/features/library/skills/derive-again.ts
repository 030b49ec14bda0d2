import { parseSkill } from "@/lib/core/skill-file";
import { database } from "@/lib/server/database";
import { DERIVATION, derivedColumns } from "./derived-columns";

const BATCH = 200;

/** Fills derived columns that a migration added. SQL cannot, since it takes the parser. */
export async function deriveStaleColumns(): Promise<void> {
  const db = database();
  for (;;) {
    const stale = await db.skill.findMany({
      where: { derivation: { lt: DERIVATION } },
      select: { id: true, publishedRevision: { select: { id: true, source: true } } },
      take: BATCH,
    });
    if (stale.length === 0) return;
    await db.$transaction(
      stale.map(({ id, publishedRevision }) => {
        // Names stay as they are: they are unique, and people rely on them.
        const { slug, ...data } = derivedColumns(parseSkill(publishedRevision.source));
        return db.skill.updateMany({
          where: { id, publishedRevisionId: publishedRevision.id },
          data,
        });
      }),
    );
  }
}
