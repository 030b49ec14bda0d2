import type { CheckedContent } from "@/lib/features/library/skills/content";
import { lockSkill } from "@/lib/features/library/skills/guarded-skill";
import { needsReview } from "@/lib/features/library/skills/publication";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import {
  type StoredSkill,
  storeNewSkill,
  storeNextRevision,
} from "@/lib/features/library/skills/store-skill";
import { type Db, type Skill, takeLock } from "@/lib/server/database";
import { auditAction, type Outcome } from "@/lib/server/operation";
import type { LibraryTree } from "./library-tree";
import { offerUpdate } from "./offer-update";
import { readLibraryFolder } from "./read-library-folder";

const LIBRARY_SKILL_SYNCED = auditAction("library_skill.synced", "Loaded a library skill");
const LIBRARY_SKILL_REMOVED = auditAction("library_skill.removed", "Withdrew a library skill");

export interface LibrarySync {
  /** "builtin", "community", or a git source's own. */
  library: string;
  trees: LibraryTree[];
  /** Where new revisions came from, if that is more than the library's folder. */
  origin?: string;
  commit: (change: (db: Db) => Promise<Outcome<null>>) => Promise<unknown>;
}

/**
 * Brings a library's skills into line with its folders, and returns what the operator should know.
 * A broken skill is skipped and keeps its last good revision.
 */
export async function syncLibrary(sync: LibrarySync): Promise<string[]> {
  const notices: string[] = [];
  const synced = new Set<string>();
  const broken = new Set<string>();
  let readEverything = true;

  for (const tree of sync.trees) {
    try {
      for await (const entry of readLibraryFolder(tree)) {
        if ("problem" in entry) {
          entry.possibleNames.forEach((name) => broken.add(name));
          notices.push(`Skipped ${entry.folder}: ${entry.problem}`);
        } else if (synced.has(entry.content.parsed.fields.name)) {
          notices.push(`Skipped ${entry.folder}: an earlier folder has a skill of the same name.`);
        } else {
          synced.add(entry.content.parsed.fields.name);
          await sync.commit((db) => syncSkill(db, sync, entry.content));
        }
      }
    } catch (error) {
      if (!(error instanceof Error && "syscall" in error)) throw error;
      readEverything = false;
      notices.push(
        `Could not read ${tree.describe("")}, so its skills stay as they were: ${error.message}`,
      );
    }
  }

  if (readEverything)
    await sync.commit((db) => archiveOthers(db, sync.library, [...synced, ...broken]));
  return notices;
}

async function syncSkill(
  db: Db,
  { library, origin }: LibrarySync,
  content: CheckedContent,
): Promise<Outcome<null>> {
  await takeLock(db, `library:${library}`);
  const known = await db.skill.findFirst({
    where: { library, slug: content.parsed.fields.name },
    select: { id: true, archivedAt: true, headRevision: true },
  });
  const unchanged = known?.headRevision.digest === content.digest;
  if (unchanged && !known.archivedAt) return { result: null, events: [] };

  const authorship = { authorId: null, note: "", importedFrom: origin };
  let stored: StoredSkill | null = known && {
    skill: await reopen(db, known.id),
    head: known.headRevision,
  };
  if (!stored) stored = await storeNewSkill(db, { library }, content, authorship);
  else if (!unchanged) stored = await storeNextRevision(db, stored, content, authorship);

  const details = { library, revision: stored.head.number, digest: content.digest };
  const synced = skillEvent(LIBRARY_SKILL_SYNCED, stored.skill, details);
  return { result: null, events: [synced, ...(await offerUpdate(db, stored))] };
}

/** Locks it. One that returns from the archive reaches everyone afresh, so it waits like a new one. */
async function reopen(db: Db, id: string): Promise<Skill> {
  await lockSkill(db, id);
  const skill = await db.skill.findUniqueOrThrow({ where: { id } });
  if (!skill.archivedAt) return skill;
  const heldBack = await needsReview(db, skill);
  return db.skill.update({ where: { id }, data: { archivedAt: null, heldBack } });
}

export async function archiveOthers(
  db: Db,
  library: string,
  keep: string[],
): Promise<Outcome<null>> {
  const gone = await db.skill.updateManyAndReturn({
    where: { library, archivedAt: null, slug: { notIn: keep } },
    data: { archivedAt: new Date() },
  });
  return {
    result: null,
    events: gone.map((skill) => skillEvent(LIBRARY_SKILL_REMOVED, skill, { library })),
  };
}
