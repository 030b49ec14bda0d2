import type { AuditAction, AuditDetails, NewAuditEvent } from "@/lib/audit/event";
import type { Skill } from "@/lib/platform/database";

export function skillEvent(
  action: AuditAction,
  skill: Pick<Skill, "id">,
  details?: AuditDetails,
): NewAuditEvent {
  return { action, resourceType: "user_skill", resourceId: skill.id, details };
}

/** For a query's `discloses`. */
export function fetched(skill: Pick<Skill, "id">, details?: AuditDetails): NewAuditEvent[] {
  return [skillEvent("user_skill.fetched", skill, details)];
}
