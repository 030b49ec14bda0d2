import { randomUUID } from "node:crypto";
import { parseSkill, setField } from "@/lib/core/skill-file";
import {
  DRAFT_CREATED,
  draftEvent,
  draftTitle,
  OPEN_DRAFT,
} from "@/lib/features/library/drafts/draft";
import { freeSlug } from "@/lib/features/library/skills/taken-names";
import { takeLock } from "@/lib/server/database";
import type { Context, Outcome } from "@/lib/server/operation";

/** The writer of an imported draft, until its author first changes it. */
const IMPORT_WRITER = "00000000-0000-0000-0000-000000000001";

/** Trying other columns replaces the draft, so that they do not pile up. Typing is never replaced. */
export async function storeImport(
  { db, actor }: Context,
  imported: string,
  earlierId: string | undefined,
): Promise<Outcome<{ draft_id: string; version: number; source: string }>> {
  if (earlierId) await takeLock(db, `draft:${earlierId}`);
  const untouched = { id: earlierId, userId: actor.id, writer: IMPORT_WRITER, ...OPEN_DRAFT };
  const earlier = earlierId ? await db.draft.findFirst({ where: untouched }) : null;

  const owner = { ownerUserId: actor.id, ownerTeamId: null };
  const source = setField(
    imported,
    "name",
    await freeSlug(db, owner, parseSkill(imported).fields.name),
  );
  const text = { source, title: draftTitle(source), version: (earlier?.version ?? 0) + 1 };
  const origin = { userId: actor.id, writer: IMPORT_WRITER, note: "Imported from a playbook" };
  const draft = earlier
    ? await db.draft.update({ where: { id: earlier.id }, data: text })
    : await db.draft.create({ data: { id: randomUUID(), files: [], ...origin, ...text } });
  return {
    result: { draft_id: draft.id, version: draft.version, source },
    events: earlier ? [] : [draftEvent(DRAFT_CREATED, draft)],
  };
}
