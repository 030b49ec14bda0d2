import type { NewAuditEvent } from "@/lib/audit/event";
import { clearForSuccessor } from "@/lib/features/confidentiality/gate";
import { lockSkill } from "@/lib/features/skills/guarded-skill";
import { releaseHolds } from "@/lib/features/skills/holds";
import { needsReview } from "@/lib/features/skills/publication";
import { reviseSkill } from "@/lib/features/skills/revise-skill";
import { loadRevision } from "@/lib/features/skills/revisions";
import { skillEvent } from "@/lib/features/skills/skill-event";
import { freeNames } from "@/lib/features/skills/taken-names";
import type { Context } from "@/lib/operation/define";
import type { Prisma, Skill } from "@/lib/platform/database";
import { setField } from "@/lib/skill-file";

export interface HandedOver {
  moved: number;
  /**
   * Those whose name the successor already uses, and which cannot be renamed without a review, and
   * those with findings that their author never settled, which the successor cannot read yet.
   */
  left: number;
  events: NewAuditEvent[];
}

/** Gives skills whose owner is going to a person. A taken name is numbered, a taken alias dropped. */
export async function handOver(
  ctx: Context,
  which: Prisma.SkillWhereInput,
  successorId: string,
): Promise<HandedOver> {
  const ids = await ctx.db.skill.findMany({
    where: which,
    select: { id: true },
    orderBy: { id: "asc" },
  });
  const outcome: HandedOver = { moved: 0, left: 0, events: [] };
  for (const { id } of ids) {
    await lockSkill(ctx.db, id);
    const skill = await ctx.db.skill.findFirst({ where: { AND: [which, { id }] } });
    const events = skill && (await move(ctx, skill, successorId));
    outcome[events ? "moved" : "left"] += 1;
    outcome.events.push(...(events ?? []));
  }
  return outcome;
}

async function move(
  ctx: Context,
  before: Skill,
  successorId: string,
): Promise<NewAuditEvent[] | null> {
  const { db } = ctx;
  const owner = { ownerUserId: successorId, ownerTeamId: null };
  const { slug, slashAlias } = before.archivedAt
    ? before
    : await freeNames(db, { ...before, ...owner });
  const renamed = slug !== before.slug;
  const hasUnpublished = before.headRevisionId !== before.publishedRevisionId;
  if (renamed && (hasUnpublished || (await needsReview(db, { ...before, ...owner })))) return null;

  const settled = await clearForSuccessor(db, before, successorId);
  if (!settled) return null;

  const data = { ...owner, slug, slashAlias, heldBack: false };
  const skill = await db.skill.update({ where: { id: before.id }, data });
  await db.share.deleteMany({ where: { skillId: skill.id, userId: successorId } });
  await releaseHolds(db, skill.id);
  // Becoming its owner must not start a skill applying to the successor's chats unasked.
  const wasMember = await db.teamMember.count({
    where: { userId: successorId, teamId: { in: before.ownerTeamId ? [before.ownerTeamId] : [] } },
  });
  await db.skillSwitch.createMany({
    data: { userId: successorId, skillId: skill.id, enabled: wasMember > 0 },
    skipDuplicates: true,
  });
  const from_id = before.ownerTeamId ?? before.ownerUserId;
  const events = [
    ...settled,
    skillEvent("user_skill.transferred", skill, { from_id, to_id: successorId }),
  ];
  if (!renamed) return events;

  const head = await loadRevision(db, skill.headRevisionId);
  const source = setField(head.source, "name", slug);
  const note = "Renamed on being handed over";
  const change = { source, files: head.files, from: [], note, answer: "adds no text" as const };
  return [...events, ...(await reviseSkill(ctx, { skill, head }, change)).events];
}
