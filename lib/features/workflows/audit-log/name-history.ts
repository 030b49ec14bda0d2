import type { AuditDetails } from "@/lib/core/audit/event-view";
import { groupBy } from "@/lib/core/skill-file/group-by";
import type { AuditEvent, Db } from "@/lib/server/database";

export interface Identity {
  name: string;
  /** Null for a team. */
  email: string | null;
}

/** Each may hold a `previous_name` or a `previous_email`, which the chain seals like the rest. */
export const RENAMINGS = [
  "user.updated",
  "user.invitation_accepted",
  "user.invitation_deleted",
  "team.updated",
  "team.deleted",
];

/** What people and teams were called at any point in the chain, those since deleted too. */
export class NameHistory {
  private constructor(
    private readonly today: Map<string, Identity>,
    /** By whom they are about, newest first. */
    private readonly renamings: Map<string, AuditEvent[]>,
  ) {}

  /** Ids of anything else are passed over. */
  static async of(db: Db, ids: string[]): Promise<NameHistory> {
    const where = { id: { in: [...new Set(ids)] } };
    // Today's names first: a renaming that comes in between is then undone, and not missed.
    const [users, teams] = await Promise.all([
      db.user.findMany({ where }),
      db.team.findMany({ where }),
    ]);
    const events = await db.auditEvent.findMany({
      where: { action: { in: RENAMINGS }, resourceId: where.id },
      orderBy: { seq: "desc" },
    });
    const today = new Map<string, Identity>([
      ...users.map(({ id, displayName, email }) => [id, { name: displayName, email }] as const),
      ...teams.map(({ id, name }) => [id, { name, email: null }] as const),
    ]);
    return new NameHistory(
      today,
      groupBy(events, ({ resourceId }) => resourceId ?? ""),
    );
  }

  /** When that event began: today's name, with every renaming from then on undone. */
  at(id: string, seq: bigint): Identity | undefined {
    let identity = this.today.get(id);
    for (const event of this.renamings.get(id) ?? []) {
      // What was deleted keeps its last name in any later event.
      if (identity && event.seq < seq) break;
      identity = before(event, identity);
    }
    return identity;
  }

  latest(id: string): Identity | undefined {
    const [deletion] = this.renamings.get(id) ?? [];
    return this.today.get(id) ?? (deletion && before(deletion, undefined));
  }
}

function before({ details }: AuditEvent, after: Identity | undefined): Identity | undefined {
  const { previous_name, previous_email, slug } = details as AuditDetails;
  // Of a team that version 0.1.0 deleted, only the slug is known.
  const name = previous_name ?? after?.name ?? slug;
  const email = previous_email ?? after?.email;
  return name ? { name: String(name), email: email ? String(email) : null } : undefined;
}
