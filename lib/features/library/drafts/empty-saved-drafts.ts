import type { Db } from "@/lib/server/database";

/**
 * For chats and documents that are being deleted. A saved draft still has the details that were
 * replaced and the files that were removed, and its author can neither see nor delete it. What it
 * became is kept, as are the bytes that were saved, for a window that has not heard.
 */
export async function emptySavedDrafts(db: Db, sourceIds: string[]): Promise<void> {
  await db.$executeRaw`
    WITH emptied AS (
      UPDATE drafts SET title = '', source = '', note = '', slash_alias = NULL, files = '[]'
      WHERE saved_at IS NOT NULL AND id IN (
        SELECT holder_id FROM origins
        WHERE holder_kind = 'draft' AND source_id = ANY (${sourceIds}::uuid[]))
      RETURNING id)
    DELETE FROM draft_contents held
    WHERE held.draft_id IN (SELECT id FROM emptied)
      AND NOT EXISTS (SELECT FROM blobs WHERE blobs.sha256 = encode(sha256(held.bytes), 'hex'))`;
}
