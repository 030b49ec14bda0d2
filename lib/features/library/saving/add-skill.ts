import { requireTeamAdmin } from "@/lib/features/identity/teams/team";
import { clearSave } from "@/lib/features/library/confidentiality/gate";
import { privateTwinOf } from "@/lib/features/library/confidentiality/own-material";
import { chatOfAnswer, recordCapture } from "@/lib/features/library/protection/capture-link";
import { keepTier } from "@/lib/features/library/protection/keep-tier";
import { recordOrigins } from "@/lib/features/library/protection/origins";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import { checkContent, type ImportOrigin } from "@/lib/features/library/skills/content";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { loadRow, presentRow, type SkillRow } from "@/lib/features/library/skills/skill-row";
import { storeNewSkill } from "@/lib/features/library/skills/store-skill";
import { lockNames, type Owner } from "@/lib/features/library/skills/taken-names";
import { auditAction, type Context, type Outcome } from "@/lib/server/operation";
import type { Edit } from "./edit-skill";

// What creating, forking and saving a new draft have in common.

const SKILL_CREATED = auditAction("user_skill.created", "Created a skill");

/** Who will own a new skill and which chat answer it came from, both checked. */
export interface Placement {
  owner: Owner;
  sourceMessageId: string | null;
}

export async function authorizePlacement(
  ctx: Context,
  wanted: { ownerTeamId?: string | null; sourceMessageId?: string | null },
): Promise<Placement> {
  const { ownerTeamId = null, sourceMessageId = null } = wanted;
  if (ownerTeamId) await requireTeamAdmin(ctx, ownerTeamId);
  if (sourceMessageId) await requireOwnAnswer(ctx, sourceMessageId);
  return {
    owner: { ownerTeamId, ownerUserId: ownerTeamId ? null : ctx.actor.id },
    sourceMessageId,
  };
}

export interface NewSkill extends Edit {
  origin?: ImportOrigin;
  fork?: { slug: string; skillId: string | null; revisionId: string | null };
}

export async function addSkill(
  ctx: Context,
  { owner, sourceMessageId }: Placement,
  { slashAlias = null, note = "", origin, fork, from, answer, ...content }: NewSkill,
): Promise<Outcome<SkillRow>> {
  const { db, actor } = ctx;
  const taken = [
    ...from,
    ...(await privateTwinOf(ctx, content)),
    ...(await chatOfAnswer(db, sourceMessageId)),
  ];
  const { source, sources } = await keepTier(db, content.source, { from: taken });
  await lockNames(db, owner);
  const stored = await storeNewSkill(
    db,
    { ...owner, slashAlias, forkedFrom: fork?.slug, forkedFromRevisionId: fork?.revisionId },
    checkContent({ ...content, source }),
    { authorId: actor.id, note, importedFrom: origin?.location },
  );
  await recordOrigins(db, { kind: "skill", id: stored.skill.id, revision: 1 }, sources);
  await recordCapture(db, stored.skill.id, sourceMessageId);
  const settled = await clearSave(
    ctx,
    { head: stored.head, isNew: true, aliasIsNew: true },
    answer,
  );
  const created = skillEvent(SKILL_CREATED, stored.skill, {
    revision: stored.head.number,
    digest: stored.head.digest,
    ...(slashAlias && { slash_alias: slashAlias }),
    ...(owner.ownerTeamId && { team_id: owner.ownerTeamId }),
    ...(origin && { imported_as: origin.kind }),
    ...(fork && { forked_from: fork.slug, forked_from_id: fork.skillId }),
    // LQ.AI's scripts read the message's id as user_message_id.
    ...(sourceMessageId && {
      source_message_id: sourceMessageId,
      user_message_id: sourceMessageId,
    }),
  });
  return {
    result: settled.length > 0 ? await loadRow(db, stored.skill.id) : presentRow(stored),
    events: [created, ...settled],
  };
}
