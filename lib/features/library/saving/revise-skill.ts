import { isDeepStrictEqual } from "node:util";
import { conflict } from "@/lib/core/errors";
import type { Answer } from "@/lib/features/library/confidentiality/answer";
import { carryCheck, clearSave } from "@/lib/features/library/confidentiality/gate";
import { privateTwinOf } from "@/lib/features/library/confidentiality/own-material";
import { chatOfAnswer, recordCapture } from "@/lib/features/library/protection/capture-link";
import { type Incoming, keepTier } from "@/lib/features/library/protection/keep-tier";
import { textLoosening } from "@/lib/features/library/protection/loosened-text";
import { recordOrigins } from "@/lib/features/library/protection/origins";
import {
  checkContent,
  digestOf,
  type ImportOrigin,
  type SkillContent,
} from "@/lib/features/library/skills/content";
import type { RevisionWithFiles } from "@/lib/features/library/skills/revisions";
import { SKILL_UPDATED, skillEvent } from "@/lib/features/library/skills/skill-event";
import { presentRow, reloadRow, type SkillRow } from "@/lib/features/library/skills/skill-row";
import { type StoredSkill, storeNextRevision } from "@/lib/features/library/skills/store-skill";
import { explainTakenName } from "@/lib/features/library/skills/taken-names";
import type { Revision, Skill } from "@/lib/server/database";
import type { Context, Outcome } from "@/lib/server/operation/define";

// What updating a skill and saving a draft of it have in common.

export interface SkillChange extends SkillContent, Incoming {
  /** Undefined leaves the alias as it is. */
  slashAlias?: string | null;
  note?: string;
  origin?: ImportOrigin;
  baseRevision?: number;
  /** The person to credit, when the actor is accepting their suggestion. */
  suggestedBy?: string;
  /** One of the actor's own answers, which the change was captured from. */
  sourceMessageId?: string | null;
  /** What the caller said about any confidentiality findings. */
  answer: Answer | "adds no text";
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

/** The caller holds the skill's lock. A save that changes nothing writes nothing. */
export async function reviseSkill(
  ctx: Context,
  before: { skill: Skill; head: RevisionWithFiles },
  {
    slashAlias = before.skill.slashAlias,
    note = "",
    origin,
    baseRevision,
    suggestedBy,
    sourceMessageId = null,
    from,
    onlyCases,
    answer,
    ...given
  }: SkillChange,
): Promise<Outcome<SkillRow>> {
  const { db, actor } = ctx;
  refuseIfStale(before.head, baseRevision);

  const holder = { kind: "skill", id: before.skill.id } as const;
  const taken = [
    ...from,
    ...(await privateTwinOf(ctx, given, holder.id)),
    ...(await chatOfAnswer(db, sourceMessageId)),
  ];
  const { source, sources } = await keepTier(db, given.source, { from: taken, onlyCases }, holder);
  const content = { ...given, source };

  let after: StoredSkill = before;
  if (digestOf(content) !== before.head.digest) {
    const authorship = {
      authorId: suggestedBy ?? actor.id,
      acceptedById: suggestedBy && actor.id,
      note,
      importedFrom: origin?.location,
    };
    after = await storeNextRevision(db, before, checkContent(content), authorship);
    await recordOrigins(db, { ...holder, revision: after.head.number }, sources);
  }
  if (slashAlias !== before.skill.slashAlias) {
    const skill = await db.skill
      .update({ where: { id: before.skill.id }, data: { slashAlias, updatedAt: new Date() } })
      .catch(explainTakenName({ slug: after.skill.slug, slashAlias }));
    after = { ...after, skill };
  }

  const [oldRow, row] = [presentRow(before), presentRow(after)];
  if (after === before) return { result: row, events: [] };

  await recordCapture(db, after.skill.id, sourceMessageId);
  const changed: string[] = REPORTED_FIELDS.filter(
    (field) => !isDeepStrictEqual(oldRow[field], row[field]),
  );
  if (digestOf({ ...content, files: before.head.files }) !== row.digest) changed.push("files");
  const details = {
    revision: row.revision,
    digest: row.digest,
    changed_fields: changed,
    ...(!row.published && { published: false }),
    ...(sourceMessageId && { source_message_id: sourceMessageId }),
    ...(origin && { imported_as: origin.kind }),
  };
  const updated = skillEvent(SKILL_UPDATED, after.skill, details);
  const events = [updated, ...textLoosening(before.head, after.head)];
  if (answer === "adds no text") {
    await carryCheck(db, before.head, after.head);
    return { result: row, events };
  }
  const saved = {
    head: after.head,
    isNew: after.head.id !== before.head.id,
    aliasIsNew: slashAlias !== before.skill.slashAlias,
  };
  const settled = await clearSave(ctx, saved, answer);
  const result = settled.length > 0 ? await reloadRow(db, row.id) : row;
  return { result, events: [...events, ...settled] };
}

export function refuseIfStale(head: Revision, baseRevision: number | undefined): void {
  if (baseRevision === undefined || baseRevision === head.number) return;
  throw conflict(
    "stale_revision",
    `This skill is now at revision ${head.number}, but this began from revision ${baseRevision}.`,
  );
}
