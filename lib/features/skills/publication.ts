import { loadOrganization } from "@/lib/features/organization/organization";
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

export async function needsReview(db: Db, skill: Skill): Promise<boolean> {
  const shares = await db.share.findMany({ where: { skillId: skill.id } });
  return requiresReview(db, [owningTeam(skill), ...shares]);
}

export async function isApproved(db: Db, revisionId: string): Promise<boolean> {
  return (await db.review.count({ where: { revisionId, status: "approved" } })) > 0;
}

/** Whether a skill that is about to reach a new audience must wait for an approval. */
export async function mustWait(db: Db, skill: Skill, audience: Audience): Promise<boolean> {
  return (
    (await requiresReview(db, [audience])) && !(await isApproved(db, skill.publishedRevisionId))
  );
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
