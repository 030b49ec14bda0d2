import type { AuditDetails } from "@/lib/core/audit/event-view";
import { eventsAbout, type NewAuditEvent } from "@/lib/server/audit/event";
import type { Skill } from "@/lib/server/database";
import { auditAction } from "@/lib/server/operation";

export const SKILL_UPDATED = auditAction("user_skill.updated", "Edited a skill");
export const SKILL_PUBLISHED = auditAction("user_skill.published", "Changed the revision in use");
const SKILL_FETCHED = auditAction("user_skill.fetched", "Fetched a skill");

export const skillEvent = eventsAbout("user_skill");

/** For a query's `discloses`. */
export function fetched(skill: Pick<Skill, "id">, details?: AuditDetails): NewAuditEvent[] {
  return [skillEvent(SKILL_FETCHED, skill, details)];
}
