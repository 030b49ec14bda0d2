import type { AuditDetails, AuditEventView, Door } from "@/lib/core/audit/event-view";
import { type VisibleNames, visibleNames } from "@/lib/features/library/skills/visible-names";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { withoutSkillNames } from "@/lib/server/audit/skill-names";
import type { AuditEvent } from "@/lib/server/database";
import { type Context, id } from "@/lib/server/operation";
import { ACTION_LABELS } from "./labels";
import { NameHistory } from "./name-history";

/** An event holds a skill's id. The reader gets today's name with it only if they may see the skill. */
export async function presentEvents(
  { db, actor }: Context,
  events: AuditEvent[],
): Promise<AuditEventView[]> {
  const skillIds = events.flatMap((event) => [...skillsIn(event), ...sourceIn(event)]);
  const [skills, history] = await Promise.all([
    visibleNames(db, actor, [...new Set(skillIds)]),
    NameHistory.of(db, events.flatMap(peopleAndTeamsIn)),
  ]);
  return events.map((event) => presentEvent(event, skills, history));
}

function idsAmong(...values: unknown[]): string[] {
  return values.flat().flatMap((value) => (value ? (id.safeParse(value).data ?? []) : []));
}

function skillsIn({ resourceType, resourceId, details }: AuditEvent): string[] {
  const { skill_id, skill_ids } = details as AuditDetails;
  return [...new Set(idsAmong(resourceType === "user_skill" && resourceId, skill_id, skill_ids))];
}

function sourceIn({ details }: AuditEvent): string[] {
  return idsAmong((details as AuditDetails).forked_from_id);
}

/** And other ids, since any detail may be one. */
export function peopleAndTeamsIn({
  userId,
  resourceType,
  resourceId,
  details,
}: AuditEvent): string[] {
  const { skill_ids, file_ids, ...others } = details as AuditDetails;
  const isNamed = ["user", "team", "record"].includes(resourceType);
  return idsAmong(userId, isNamed && resourceId, ...Object.values(others));
}

function presentEvent(
  event: AuditEvent,
  skills: VisibleNames,
  history: NameHistory,
): AuditEventView {
  const { door, by_token_id, ...details } = event.details as AuditDetails;
  const user = event.userId ? history.at(event.userId, event.seq) : undefined;
  const names = peopleAndTeamsIn(event).flatMap((id) => {
    const name = history.at(id, event.seq)?.name;
    return name ? [[id, name] as const] : [];
  });
  return {
    id: event.id,
    seq: Number(event.seq),
    timestamp: event.timestamp.toISOString(),
    user_id: event.userId,
    action: event.action,
    label: ACTION_LABELS.get(event.action) ?? event.action,
    resource_type: event.resourceType,
    resource_id: event.resourceId,
    request_id: event.requestId,
    details: withTodaysNames(event, details, skills),
    user_name: user?.name ?? null,
    user_email: user?.email ?? null,
    names: Object.fromEntries(names),
    skills: skillsIn(event).map((id) => ({ id, slug: skills.get(id)?.slug ?? null })),
    door: (door ?? null) as Door | null,
    token_id: (by_token_id ?? null) as string | null,
  };
}

function withTodaysNames(
  event: AuditEvent,
  details: AuditDetails,
  skills: VisibleNames,
): AuditDetails {
  const [subjectId = ""] = details.skill_ids ? [] : skillsIn(event);
  const [sourceId = ""] = sourceIn(event);
  const [subject, source] = [skills.get(subjectId), skills.get(sourceId)];
  const alias = event.action === "user_skill.created" && subject?.slashAlias;
  return {
    ...(subject && { slug: subject.slug }),
    ...withoutSkillNames(event.resourceType, details),
    ...(alias && { slash_alias: alias }),
    ...(source && { forked_from: source.slug }),
  };
}

export function logEvent(action: NewAuditEvent["action"], details: AuditDetails): NewAuditEvent {
  return { action, resourceType: "audit_log", resourceId: null, details };
}
