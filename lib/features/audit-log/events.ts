import { z } from "zod";
import type { AuditDetails, NewAuditEvent } from "@/lib/audit/event";
import { withoutSkillNames } from "@/lib/audit/skill-names";
import { type VisibleNames, visibleNames } from "@/lib/features/skills/visible-names";
import type { Context } from "@/lib/operation/define";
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

/** An event holds a skill's id. The reader gets today's name with it only if they may see the skill. */
export async function presenterFor(
  { db, actor }: Context,
  events: AuditEvent[],
): Promise<(event: AuditEvent) => AuditEventView> {
  const ids = events.flatMap((event) => Object.values(skillsIn(event))).filter(Boolean);
  const names = await visibleNames(db, actor, [...new Set(ids)]);
  return (event) => presentEvent(event, names);
}

/** Each is "" where the event has none. */
function skillsIn({
  resourceType,
  resourceId,
  details,
}: AuditEvent): Record<"subject" | "source", string> {
  const { skill_id, forked_from_id } = details as AuditDetails;
  const idIn = (value: unknown): string => id.safeParse(value).data ?? "";
  return {
    subject: idIn(resourceType === "user_skill" ? resourceId : skill_id),
    source: idIn(forked_from_id),
  };
}

function detailsOf(event: AuditEvent, names: VisibleNames): AuditDetails {
  const ids = skillsIn(event);
  const [subject, source] = [names.get(ids.subject), names.get(ids.source)];
  const alias = event.action === "user_skill.created" && subject?.slashAlias;
  return {
    ...(subject && { slug: subject.slug }),
    ...withoutSkillNames(event.resourceType, event.details as AuditDetails),
    ...(alias && { slash_alias: alias }),
    ...(source && { forked_from: source.slug }),
  };
}

function presentEvent(event: AuditEvent, names: VisibleNames): AuditEventView {
  return {
    id: event.id,
    seq: Number(event.seq),
    timestamp: event.timestamp.toISOString(),
    user_id: event.userId,
    action: event.action,
    resource_type: event.resourceType,
    resource_id: event.resourceId,
    request_id: event.requestId,
    details: detailsOf(event, names),
  };
}

export function logEvent(action: NewAuditEvent["action"], details: AuditDetails): NewAuditEvent {
  return { action, resourceType: "audit_log", resourceId: null, details };
}
