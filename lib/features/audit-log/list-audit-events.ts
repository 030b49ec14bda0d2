import { auditorsOnly } from "@/lib/access/account-policy";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { pageInput } from "@/lib/operation/paging";
import type { AuditEvent, Db } from "@/lib/platform/database";
import { eventFilter, matching, presenterFor } from "./events";

/** Newest first. The cursor is a position in the chain, so new events do not shift the pages. */
export const listAuditEvents = defineQuery({
  input: eventFilter.extend(pageInput),
  authorize: auditorsOnly,
  async run(ctx, filter) {
    const { db } = ctx;
    const rows = await db.auditEvent.findMany({
      where: { ...matching(filter), seq: { lte: filter.cursor } },
      orderBy: { seq: "desc" },
      take: filter.limit + 1,
    });
    const events = rows.slice(0, filter.limit);
    return {
      items: events.map(await presenterFor(ctx, events)),
      next_cursor: rows[filter.limit]?.seq.toString() ?? null,
      names: await namesMentioned(db, events, filter.user_id),
    };
  },
});

/** Today's names, by id, of the people and teams that these events mention. */
async function namesMentioned(
  db: Db,
  events: AuditEvent[],
  filteredUserId: string | undefined,
): Promise<Record<string, string>> {
  const mentioned = events
    .flatMap((event) => [event.userId, event.resourceId, ...Object.values(event.details ?? {})])
    .concat(filteredUserId)
    .flatMap((value) => id.safeParse(value).data ?? []);
  const where = { id: { in: [...new Set(mentioned)] } };
  const [users, teams] = await Promise.all([
    db.user.findMany({ where }),
    db.team.findMany({ where }),
  ]);
  return Object.fromEntries([
    ...users.map((user) => [user.id, user.displayName] as const),
    ...teams.map((team) => [team.id, team.name] as const),
  ]);
}
