import type { Db } from "@/lib/server/database";

/** Asked afresh each time, since an upgrade can add a built-in while the repository stays as it is. */
export async function hiddenByBuiltIns(db: Db, library: string): Promise<string[]> {
  const hidden = await db.$queryRaw<{ slug: string }[]>`
    SELECT s.slug FROM skills s
    WHERE s.library = ${library} AND s.archived_at IS NULL AND EXISTS (
      SELECT FROM skills b WHERE b.library = 'builtin' AND b.archived_at IS NULL
        AND (b.slug = s.slug OR b.slash_alias = '/' || s.slug))
    ORDER BY s.slug`;
  return hidden.map(
    ({ slug }) =>
      `A built-in skill answers to ${slug}, so people and models who ask for that name get the built-in. Rename it in the repository.`,
  );
}
