import { loadOrganization } from "@/lib/features/organization/organization";
import { requirePassingTests } from "@/lib/features/test-bench/standing";
import type { Db, Revision, Share, Skill } from "@/lib/platform/database";
import { parseSkill } from "@/lib/skill-file";
import { derivedColumns, indexForSearch } from "./derived-columns";
import { explainTakenName } from "./taken-names";

// Which revision a skill's users get, and when a review has to come first.

type Audience = Pick<Share, "granteeType" | "teamId">;

/** Whether a policy requires review of what reaches any of these. */
export async function requiresReview(db: Db, audiences: Audience[]): Promise<boolean> {
  const toEveryone = audiences.some(({ granteeType }) => granteeType === "everyone");
  if (toEveryone && (await loadOrganization(db)).reviewForEveryone) return true;
  const ids = audiences.flatMap(({ teamId }) => teamId ?? []);
  if (ids.length === 0) return false;
  return (await db.team.count({ where: { id: { in: ids }, requiresReview: true } })) > 0;
}

export function owningTeam({ ownerTeamId }: Partial<Pick<Skill, "ownerTeamId">>): Audience {
  return { granteeType: "team", teamId: ownerTeamId ?? null };
}

async function audiencesOf(db: Db, skill: Skill): Promise<Audience[]> {
  const shares = await db.share.findMany({ where: { skillId: skill.id } });
  return [owningTeam(skill), ...shares];
}

export async function needsReview(db: Db, skill: Skill): Promise<boolean> {
  return requiresReview(db, await audiencesOf(db, skill));
}

/** The teams whose policies bear on a skill. */
export async function teamsOf(db: Db, skill: Skill): Promise<(string | null)[]> {
  return (await audiencesOf(db, skill)).map(({ teamId }) => teamId);
}

export async function isApproved(db: Db, revisionId: string): Promise<boolean> {
  return (await db.review.count({ where: { revisionId, status: "approved" } })) > 0;
}

/**
 * Whether a skill that is about to reach a new audience must wait for an approval. One that was
 * approved without the tests which that audience requires is refused, since no review is to come.
 */
export async function mustWait(db: Db, skill: Skill, audience: Audience): Promise<boolean> {
  if (!(await requiresReview(db, [audience]))) return false;
  if (!(await isApproved(db, skill.publishedRevisionId))) return true;
  await requirePassingTests(db, skill.publishedRevisionId, [audience.teamId]);
  return false;
}

/** The only way in which the published revision moves. The caller holds the skill's lock. */
export async function publish(db: Db, before: Skill, revision: Revision): Promise<Skill> {
  const parsed = parseSkill(revision.source);
  const data = {
    ...derivedColumns(parsed),
    publishedRevisionId: revision.id,
    updatedAt: new Date(),
  };
  const skill = await db.skill
    .update({ where: { id: before.id }, data })
    .catch(explainTakenName({ ...before, ...data }));
  await db.publication.createMany({ data: { revisionId: revision.id }, skipDuplicates: true });
  await indexForSearch(db, skill.id, parsed);
  return skill;
}

/** Lets in those who were waiting, because of an approval or because their policy has ended. */
export async function releaseHolds(
  db: Db,
  of: { skillId: string } | { teamId: string } | { granteeType: "everyone" },
): Promise<void> {
  // Dated now, so that it arrives in the inbox as new.
  await db.share.updateMany({
    where: { ...of, held: true },
    data: { held: false, createdAt: new Date() },
  });
  if ("granteeType" in of) return;
  const where = "skillId" in of ? { id: of.skillId } : { ownerTeamId: of.teamId };
  await db.skill.updateMany({
    where: { ...where, heldFromTeam: true },
    data: { heldFromTeam: false },
  });
}
