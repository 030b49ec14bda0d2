import type { AuditAction, AuditDetails, NewAuditEvent } from "@/lib/server/audit/event";
import type { Skill } from "@/lib/server/database";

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
