import { REVIEW_SUBMITTED, reviewEvent } from "@/lib/features/library/reviews/review";
import { baseForNewReview } from "@/lib/features/library/reviews/review-base";
import { lockSkill } from "@/lib/features/library/skills/guarded-skill";
import { releaseHolds } from "@/lib/features/library/skills/holds";
import {
  needsReview,
  publish,
  revisionInUse,
  withdrawReviews,
} from "@/lib/features/library/skills/publication";
import { SKILL_PUBLISHED, skillEvent } from "@/lib/features/library/skills/skill-event";
import type { StoredSkill } from "@/lib/features/library/skills/store-skill";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Db } from "@/lib/server/database";

const NO_ATTESTATION = { submitterId: null, role: "", jurisdictions: [], statement: "" };

/**
 * Puts a library skill's latest revision into use or, where it needs review, before the admins in
 * place of any that was waiting. The caller holds the skill's lock.
 */
export async function offerUpdate(db: Db, stored: StoredSkill): Promise<NewAuditEvent[]> {
  const { skill, head } = stored;
  const [replaced] = await withdrawReviews(db, { skillId: skill.id });
  if (!(await needsReview(db, skill))) {
    if (skill.publishedRevisionId !== head.id) await publish(db, skill, head);
    await releaseHolds(db, skill.id);
    return [];
  }

  if ((await revisionInUse(db, skill)).digest === head.digest) {
    await releaseHolds(db, skill.id);
    if (!(await db.skill.findUniqueOrThrow({ where: { id: skill.id } })).heldBack) return [];
  }
  const base = await baseForNewReview(db, head);
  const { id } = await db.review.create({
    data: { skillId: skill.id, revisionId: head.id, baseRevisionId: base?.id, ...NO_ATTESTATION },
  });
  const details = { replaces: replaced?.id ?? null };
  return [reviewEvent(REVIEW_SUBMITTED, { id, skill, revision: head }, details)];
}

/** Follows the end of the firm's policy. An update that was refused stays out. */
export async function admitWaitingUpdates(db: Db): Promise<NewAuditEvent[]> {
  const waiting = await db.review.findMany({
    where: { submitterId: null, status: "pending" },
    select: { id: true, skillId: true },
    orderBy: { skillId: "asc" },
  });
  const events = [];
  for (const { id, skillId } of waiting) {
    await lockSkill(db, skillId);
    const review = await db.review.findUnique({
      where: { id, status: "pending" },
      include: { skill: true, revision: true },
    });
    if (!review) continue;
    const { skill, revision: head } = review;
    await offerUpdate(db, { skill, head });
    const details = { revision: head.number, digest: head.digest, reviews_withdrawn: 1 };
    events.push(skillEvent(SKILL_PUBLISHED, skill, details));
  }
  return events;
}
