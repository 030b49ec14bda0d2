import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { type AuditEvent, type Db, Prisma } from "@/lib/server/database";
import { id } from "@/lib/server/operation";
import { aboutSkill, CREDITED, kindFor, KINDS } from "./skill-events";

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
  skill_id: id.optional().describe("Every event about a skill, its uses too."),
  kind: z.enum(KINDS).optional().describe("Narrows a skill_id's events."),
  since: instant("00:00:00.000").optional(),
  until: instant("23:59:59.999").optional(),
});

/** A condition on `audit_events e`. */
export async function matching(db: Db, filter: z.output<typeof eventFilter>): Promise<Prisma.Sql> {
  const { action, user_id, resource_id, skill_id, kind, since, until } = filter;
  if (kind && !skill_id) throw invalid("kind", "Give a skill_id too.");

  const conditions = [Prisma.sql`true`];
  if (action) conditions.push(Prisma.sql`e.action = ${action}`);
  const person = kind ? CREDITED : Prisma.sql`e.user_id`;
  if (user_id) conditions.push(Prisma.sql`${person} = ${user_id}::uuid`);
  if (resource_id) conditions.push(Prisma.sql`e.resource_id = ${resource_id}`);
  if (skill_id) conditions.push(await aboutSkill(db, skill_id));
  if (skill_id && kind) conditions.push(Prisma.sql`${kindFor(skill_id)} = ${kind}`);
  if (since) conditions.push(Prisma.sql`e.timestamp >= ${since}`);
  if (until) conditions.push(Prisma.sql`e.timestamp <= ${until}`);
  return Prisma.join(conditions, " AND ");
}

export function selectEvents(db: Db, clauses: Prisma.Sql): Promise<AuditEvent[]> {
  return db.$queryRaw`
    SELECT e.seq, e.id, e.timestamp, e.user_id AS "userId", e.action,
      e.resource_type AS "resourceType", e.resource_id AS "resourceId",
      e.request_id AS "requestId", e.details, e.hash
    FROM audit_events e ${clauses}`;
}
