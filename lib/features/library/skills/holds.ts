import { requirePassingTests } from "@/lib/features/library/evidence/standing";
import type { Db, Share, Skill } from "@/lib/server/database";
import { lockSkill } from "./guarded-skill";
import { type Audience, isApproved, needsReview, ownAudience, requiresReview } from "./publication";

// Everyone who has a skill gets the one revision that is in use. A hold keeps people from having
// it at all while that revision lacks an approval which they, or anyone else, are waiting for.

type Grant = Audience & Partial<Pick<Share, "userId" | "role">>;

/**
 * Whether a skill that is about to reach a new audience must wait for an approval. One that was
 * approved without the tests which that audience requires is refused, since no review is to come.
 */
export async function mustWait(db: Db, skill: Skill, grant: Grant): Promise<boolean> {
  if (isCoauthor(grant) || (await db.lapsedShare.count({ where: lapsed(skill, grant) })) > 0) {
    return false;
  }
  if (!(await isApproved(db, skill.publishedRevisionId))) {
    return requiresReview(db, [grant, ...(await thoseWaiting(db, skill))]);
  }
  await requirePassingTests(db, skill.publishedRevisionId, [grant.teamId]);
  return false;
}

/** Someone who is named as an editor writes the text that the others are waiting for. */
export function isCoauthor({ granteeType, role }: Grant): boolean {
  return granteeType === "user" && role === "editor";
}

/** Call it before a share is removed. The text that it gave is nothing new if it is put back. */
export async function rememberShare(db: Db, skill: Skill, share: Share): Promise<void> {
  if (share.held || isCoauthor(share) || !(await needsReview(db, skill))) return;
  await db.lapsedShare.createMany({ data: lapsed(skill, share), skipDuplicates: true });
}

function lapsed(skill: Skill, grant: Grant): { revisionId: string; grantee: string } {
  const grantee = grant.userId ?? grant.teamId ?? grant.granteeType;
  return { revisionId: skill.publishedRevisionId, grantee };
}

async function thoseWaiting(db: Db, skill: Skill): Promise<Audience[]> {
  const shares = await db.share.findMany({ where: { skillId: skill.id, held: true } });
  return skill.heldBack ? [ownAudience(skill), ...shares] : shares;
}

/** Makes everyone but its owner and coauthors wait, as they would for a new skill. */
export async function holdForReview(db: Db, { id, ownerTeamId }: Skill): Promise<void> {
  const shares = await db.share.findMany({ where: { skillId: id } });
  const waiting = shares.filter((share) => !isCoauthor(share)).map((share) => share.id);
  await db.share.updateMany({ where: { id: { in: waiting } }, data: { held: true } });
  await db.skill.update({ where: { id }, data: { heldBack: ownerTeamId !== null } });
}

async function isFreeToGo(db: Db, skillId: string): Promise<boolean> {
  const skill = await db.skill.findUniqueOrThrow({ where: { id: skillId } });
  const waiting = await thoseWaiting(db, skill);
  if (waiting.length === 0) return false;
  return (await isApproved(db, skill.publishedRevisionId)) || !(await requiresReview(db, waiting));
}

/** Lets everyone in, if there is nothing left to wait for. The caller holds the skill's lock. */
export async function releaseHolds(db: Db, skillId: string): Promise<void> {
  if (!(await isFreeToGo(db, skillId))) return;
  // Dated now, so that it arrives in the inbox as new.
  await db.share.updateMany({
    where: { skillId, held: true },
    data: { held: false, createdAt: new Date() },
  });
  await db.skill.update({ where: { id: skillId }, data: { heldBack: false } });
}

/** Follows the end of a policy, or of the team that had one. */
export async function releaseAllHolds(db: Db): Promise<void> {
  const skills = await db.skill.findMany({
    where: { library: null, OR: [{ heldBack: true }, { shares: { some: { held: true } } }] },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  for (const { id } of skills) {
    if (!(await isFreeToGo(db, id))) continue;
    await lockSkill(db, id);
    await releaseHolds(db, id);
  }
}
