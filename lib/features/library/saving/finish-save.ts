import { isDeepStrictEqual } from "node:util";
import type { AuditDetails } from "@/lib/core/audit/event-view";
import type { Answer } from "@/lib/features/library/confidentiality/answer";
import { clearSave } from "@/lib/features/library/confidentiality/gate";
import { textLoosening } from "@/lib/features/library/protection/loosened-text";
import { digestOf } from "@/lib/features/library/skills/content";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { SKILL_UPDATED, skillEvent } from "@/lib/features/library/skills/skill-event";
import { loadRow, presentRow, type SkillRow } from "@/lib/features/library/skills/skill-row";
import type { StoredSkill } from "@/lib/features/library/skills/store-skill";
import type { Context, Outcome } from "@/lib/server/operation";

export interface SkillAtHead extends StoredSkill {
  head: RevisionWithFiles;
}

interface Save {
  before: SkillAtHead;
  /** The very same object if nothing was stored. */
  after: StoredSkill;
  /** What else its event should say. */
  details?: AuditDetails;
}

const REPORTED_FIELDS = [
  "slug",
  "display_name",
  "description",
  "version",
  "tags",
  "frontmatter_extra",
  "body",
  "source",
  "slash_alias",
] as const;

/** Puts new words through the confidentiality check, with what the caller said of its findings. */
export async function finishSave(
  ctx: Context,
  save: Save,
  answer: Answer,
): Promise<Outcome<SkillRow>> {
  const { before, after } = save;
  const { result, events } = reportSave(save);
  if (after === before) return { result, events };

  const isNew = after.head.id !== before.head.id;
  const aliasIsNew = after.skill.slashAlias !== before.skill.slashAlias;
  const settled = await clearSave(ctx, { head: after.head, isNew, aliasIsNew }, answer);
  return {
    result: settled.length > 0 ? await loadRow(ctx.db, result.id) : result,
    events: [...events, ...settled],
  };
}

/** A save that changes nothing writes no event. */
export function reportSave({ before, after, details }: Save): Outcome<SkillRow> {
  const [oldRow, row] = [presentRow(before), presentRow(after)];
  if (after === before) return { result: row, events: [] };

  const changed: string[] = REPORTED_FIELDS.filter(
    (field) => !isDeepStrictEqual(oldRow[field], row[field]),
  );
  if (digestOf({ source: after.head.source, files: before.head.files }) !== row.digest) {
    changed.push("files");
  }
  const updated = skillEvent(SKILL_UPDATED, after.skill, {
    revision: row.revision,
    digest: row.digest,
    changed_fields: changed,
    ...(!row.published && { published: false }),
    ...details,
  });
  return { result: row, events: [updated, ...textLoosening(before.head, after.head)] };
}
