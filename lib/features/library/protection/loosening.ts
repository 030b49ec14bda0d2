import type { AuditDetails } from "@/lib/core/audit/event-view";
import { conflict, type Refusal } from "@/lib/core/errors";
import { isLooser } from "@/lib/core/prompt/tiers";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { auditAction, tier } from "@/lib/server/operation";

// Anything can be tightened at any time. Loosening takes a person who has seen the present tier.

export const TIER_LOOSENED = auditAction("tier.loosened", "Loosened a confidentiality tier");

/** A form sends the tier that it showed along with the one that it asks for. */
export const tierChange = { minimum_inference_tier: tier.nullish(), seen_tier: tier.nullish() };

/** The same, for an operation that does nothing else. */
export const requiredTierChange = {
  minimum_inference_tier: tier.nullable(),
  seen_tier: tier.nullable(),
};

type Resource = Pick<NewAuditEvent, "resourceType" | "resourceId">;

/** The tier to store. The caller holds a lock on whatever has `current`. */
export function settleTier(
  current: number | null,
  asked: { minimum_inference_tier?: number | null; seen_tier?: number | null },
): number | null {
  const { minimum_inference_tier: wanted, seen_tier: seen = current } = asked;
  if (wanted === undefined || wanted === seen) return current;
  if (seen !== current && isLooser(wanted, current)) throw staleTier(current);
  return wanted;
}

export function staleTier(current: number | null): Refusal {
  return conflict(
    "stale_tier",
    `This has been set to tier ${current} since you opened it, so nothing was changed. Reload the page to see it as it is now.`,
  );
}

/** The event for a change of floor, if the change loosens it. */
export function loosening(
  resource: Resource,
  { from, to }: { from: number | null; to: number | null },
  more?: AuditDetails,
): NewAuditEvent[] {
  return isLooser(to, from) ? [tierLoosened(resource, { from, to }, more)] : [];
}

export function tierLoosened(
  resource: Resource,
  { from, to }: { from: number | null; to: number | null },
  more?: AuditDetails,
): NewAuditEvent {
  return {
    action: TIER_LOOSENED,
    ...resource,
    details: { from_tier: from, to_tier: to, ...more },
  };
}
