import { auditEventView, namesById } from "@/lib/core/audit/event-view";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { type Db, Prisma } from "@/lib/server/database";
import { defineQuery, pageInput, pageOf } from "@/lib/server/operation";
import { eventFilter, matching, selectEvents } from "./event-filter";
import { peopleAndTeamsIn, presentEvents } from "./events";
import { NameHistory } from "./name-history";

/** The cursor is a position in the chain, so new events do not shift the pages. */
export const listAuditEvents = defineQuery({
  summary: "List the audit log's events, newest first",
  route: "GET /admin/audit-log",
  input: eventFilter.extend(pageInput),
  output: pageOf(auditEventView).extend({
    names: namesById.describe("What those people and teams are called today."),
  }),
  authorize: auditorsOnly,
  async run(ctx, { cursor, limit, ...filter }) {
    const { db } = ctx;
    const from = cursor === undefined ? Prisma.empty : Prisma.sql`AND e.seq <= ${cursor}`;
    const rows = await selectEvents(
      db,
      Prisma.sql`WHERE ${await matching(db, filter)} ${from} ORDER BY e.seq DESC LIMIT ${limit + 1}`,
    );
    const events = rows.slice(0, limit);
    return {
      items: await presentEvents(ctx, events),
      next_cursor: rows[limit]?.seq.toString() ?? null,
      names: await latestNames(db, events.flatMap(peopleAndTeamsIn).concat(filter.user_id ?? [])),
    };
  },
});

async function latestNames(db: Db, ids: string[]): Promise<Partial<Record<string, string>>> {
  const history = await NameHistory.of(db, ids);
  const named = ids.map((id) => [id, history.latest(id)?.name] as const);
  return Object.fromEntries(named.filter(([, name]) => name));
}
