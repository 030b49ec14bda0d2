import { z } from "zod";
import type { AuditDetails, NewAuditEvent } from "@/lib/audit/event";
import { id } from "@/lib/operation/inputs";
import type { AuditEvent, Prisma } from "@/lib/platform/database";

/** A bare date means that time of its day, in UTC. */
function instant(timeOfDay: string): z.ZodType<Date, string> {
  return z
    .union(
      [z.iso.datetime({ offset: true }), z.iso.date().transform((day) => `${day}T${timeOfDay}Z`)],
      "Use an ISO 8601 date or time.",
    )
    .transform((text) => new Date(text))
    .refine(
      (date) => date.getUTCFullYear() >= 1000 && date.getUTCFullYear() <= 9999,
      "Use a year from 1000 to 9999.",
    );
}

export const eventFilter = z.object({
  action: z.string().max(100).optional(),
  user_id: id.optional(),
  resource_id: z.string().max(100).optional(),
  since: instant("00:00:00.000").optional(),
  until: instant("23:59:59.999").optional(),
});

export function matching(filter: z.output<typeof eventFilter>): Prisma.AuditEventWhereInput {
  return {
    action: filter.action,
    userId: filter.user_id,
    resourceId: filter.resource_id,
    timestamp: { gte: filter.since, lte: filter.until },
  };
}

export interface AuditEventView {
  id: string;
  seq: number;
  timestamp: string;
  user_id: string | null;
  action: string;
  resource_type: string;
  resource_id: string | null;
  request_id: string;
  details: AuditDetails;
}

export function presentEvent(event: AuditEvent): AuditEventView {
  return {
    id: event.id,
    seq: Number(event.seq),
    timestamp: event.timestamp.toISOString(),
    user_id: event.userId,
    action: event.action,
    resource_type: event.resourceType,
    resource_id: event.resourceId,
    request_id: event.requestId,
    details: event.details as AuditDetails,
  };
}

export function logEvent(action: NewAuditEvent["action"], details: AuditDetails): NewAuditEvent {
  return { action, resourceType: "audit_log", resourceId: null, details };
}
