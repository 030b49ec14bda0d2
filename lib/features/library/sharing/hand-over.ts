import { z } from "zod";
import { conflict, type Refusal } from "@/lib/core/errors";
import { setField } from "@/lib/core/skill-file";
import { clearForSuccessor } from "@/lib/features/library/confidentiality/gate";
import { restateSkill } from "@/lib/features/library/saving/restate-skill";
import { lockSkill } from "@/lib/features/library/skills/guarded-skill";
import { releaseHolds } from "@/lib/features/library/skills/holds";
import { needsReview } from "@/lib/features/library/skills/publication";
import { loadRevision } from "@/lib/features/library/skills/revisions";
import { skillEvent } from "@/lib/features/library/skills/skill-event";
import { freeNames } from "@/lib/features/library/skills/taken-names";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Prisma, Skill, User } from "@/lib/server/database";
import { auditAction, type Context } from "@/lib/server/operation";

export const SKILL_TRANSFERRED = auditAction("user_skill.transferred", "Handed over a skill");

/** "rename" numbers a short name that the successor already uses, and drops such an alias. */
export const onConflict = z.enum(["refuse", "rename"]).default("refuse");

interface Move {
  renamed: boolean;
  aliasDropped: boolean;
  events: NewAuditEvent[];
}

export interface HandedOver {
  moved: number;
  /**
   * Those whose name the successor already uses, and which cannot be renamed without a review, and
   * those with findings that their author never settled, which the successor cannot read yet.
   */
  left: number;
  events: NewAuditEvent[];
}

/** Gives skills whose owner is going to a person. Call it in a transaction, which a refusal undoes. */
export async function handOver(
  ctx: Context,
  which: Prisma.SkillWhereInput,
  successor: User,
  ifNamesClash: z.output<typeof onConflict>,
): Promise<HandedOver> {
  const ids = await ctx.db.skill.findMany({
    where: which,
    select: { id: true },
    orderBy: { id: "asc" },
  });
  const moves: Move[] = [];
  for (const { id } of ids) {
    await lockSkill(ctx.db, id);
    const skill = await ctx.db.skill.findFirst({ where: { AND: [which, { id }] } });
    const moved = skill && (await move(ctx, skill, successor.id));
    if (moved) moves.push(moved);
  }
  const clashing = moves.filter(({ renamed, aliasDropped }) => renamed || aliasDropped);
  if (clashing.length > 0 && ifNamesClash === "refuse") throw namesTaken(successor, clashing);
  const events = moves.flatMap((moved) => moved.events);
  return { moved: moves.length, left: ids.length - moves.length, events };
}

/** Numbers and no names, since the admin may see neither these skills nor the successor's. */
function namesTaken({ displayName }: User, clashing: Move[]): Refusal {
  const renamed = clashing.filter((moved) => moved.renamed).length;
  const dropped = clashing.filter((moved) => moved.aliasDropped).length;
  const sentences = [
    `${displayName} already uses some of these skills’ names.`,
    renamed > 0 && `${renamed} would get a number after the short name.`,
    dropped > 0 && `${dropped} would lose the slash alias.`,
  ];
  return conflict("names_taken", sentences.filter(Boolean).join(" "), "on_conflict");
}

async function move(ctx: Context, before: Skill, successorId: string): Promise<Move | null> {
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
  const aliasDropped = slashAlias !== before.slashAlias;
  const handedOver = {
    successorId,
    formerSlug: renamed ? before.slug : null,
    droppedAlias: aliasDropped ? before.slashAlias : null,
    createdAt: new Date(),
  };
  await db.handOver.upsert({
    where: { skillId: skill.id },
    create: { skillId: skill.id, ...handedOver },
    update: handedOver,
  });
  const from_id = before.ownerTeamId ?? before.ownerUserId;
  const events = [
    ...settled,
    skillEvent(SKILL_TRANSFERRED, skill, {
      from_id,
      to_id: successorId,
      ...(aliasDropped && { alias_dropped: true }),
    }),
  ];
  if (!renamed) return { renamed, aliasDropped, events };

  const head = await loadRevision(db, skill.headRevisionId);
  const source = setField(head.source, "name", slug);
  const note = "Renamed on being handed over";
  const revised = await restateSkill(ctx, { skill, head }, { source, files: head.files }, note);
  return { renamed, aliasDropped, events: [...events, ...revised.events] };
}
