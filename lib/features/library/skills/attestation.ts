import { z } from "zod";
import type { Db, Prisma, Skill } from "@/lib/server/database";
import { timestamp } from "@/lib/server/operation";

export const WITH_SIGNATORIES = {
  submitter: true,
  decidedBy: true,
  revision: { select: { number: true, digest: true } },
} as const;

/** Who attested which text and when, and who decided on it. */
export const attestation = z.object({
  revision: z.int(),
  digest: z.string(),
  attested_by: z.string().nullable().describe("Null in the review of a git source's update."),
  attested_at: timestamp,
  role: z.string(),
  jurisdictions: z.array(z.string()),
  statement: z.string(),
  decided_by: z.string().nullable(),
  decided_at: timestamp.nullable(),
});

export type Attestation = z.output<typeof attestation>;

export function presentAttestation(
  review: Prisma.ReviewGetPayload<{ include: typeof WITH_SIGNATORIES }>,
): Attestation {
  return {
    revision: review.revision.number,
    digest: review.revision.digest,
    attested_by: review.submitter?.displayName ?? null,
    attested_at: review.createdAt.toISOString(),
    role: review.role,
    jurisdictions: review.jurisdictions,
    statement: review.statement,
    decided_by: review.decidedBy?.displayName ?? null,
    decided_at: review.decidedAt?.toISOString() ?? null,
  };
}

/** It belongs to one revision, so neither a later edit nor a fork has it. */
export async function approvalOf(db: Db, revisionId: string): Promise<Attestation | null> {
  const review = await db.review.findFirst({
    where: { revisionId, status: "approved", submitterId: { not: null } },
    include: WITH_SIGNATORIES,
    orderBy: { decidedAt: "desc" },
  });
  return review && presentAttestation(review);
}

/** From the day after the date, in UTC. */
export function isOverdue({ reviewBy }: Pick<Skill, "reviewBy">): boolean {
  return reviewBy !== null && dayOf(reviewBy) < dayOf(new Date());
}

export function dayOf(date: Date): string {
  return date.toISOString().slice(0, "yyyy-mm-dd".length);
}
