import { currentFloor } from "@/lib/features/library/protection/floors";
import type { Sourced } from "@/lib/features/library/protection/material";
import type { Db, Document } from "@/lib/server/database";

/** Tightens these, and gives the matter to any that has none. */
export async function bringUnder(
  db: Db,
  ids: string[],
  { tierFloor, matterId }: Pick<Document, "tierFloor" | "matterId">,
): Promise<void> {
  if (ids.length === 0) return;
  await db.$executeRaw`
    SELECT bring_documents_under(${ids}::uuid[], ${tierFloor}::int, ${matterId}::uuid)`;
}

/** A document that a skill works on outside a chat takes the skill's tier, as it would in one. */
export async function bringUnderSkill(db: Db, ids: string[], skill: Sourced): Promise<void> {
  const floor = await currentFloor(db, skill.from);
  if (floor) await bringUnder(db, ids, { tierFloor: floor.tier, matterId: null });
}
