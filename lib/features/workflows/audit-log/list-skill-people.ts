import { visibleNames } from "@/lib/features/library/skills/visible-names";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { eventFilter, matching } from "./event-filter";
import { CREDITED, kindFor } from "./skill-events";

interface Row {
  /** Null for Deskbook itself, which syncs the libraries. */
  user_id: string | null;
  name: string | null;
  email: string | null;
  deactivated: boolean;
  changes: number;
  uses: number;
  last_at: Date;
}

/** Who changed a skill and who used it, with a line for each person. Those who changed it come first. */
export const listSkillPeople = defineQuery({
  route: "GET /admin/audit-log/people",
  input: eventFilter.pick({ since: true, until: true }).extend({ skill_id: id }),
  authorize: auditorsOnly,
  async run({ db, actor }, filter) {
    const { skill_id } = filter;
    const rows = await db.$queryRaw<Row[]>`
      SELECT acts.user_id, u.display_name AS name, u.email, u.deactivated_at IS NOT NULL AS deactivated,
        count(*) FILTER (WHERE kind = 'changes')::int AS changes,
        count(*) FILTER (WHERE kind = 'uses')::int AS uses, max(acts.timestamp) AS last_at
      FROM (
        SELECT ${CREDITED} AS user_id, e.timestamp, ${kindFor(skill_id)} AS kind
        FROM audit_events e WHERE ${await matching(db, filter)}
      ) acts LEFT JOIN users u ON u.id = acts.user_id
      WHERE kind IS NOT NULL
      GROUP BY acts.user_id, u.id ORDER BY changes DESC, uses DESC, name`;
    const names = await visibleNames(db, actor, [skill_id]);
    return {
      skill: { id: skill_id, slug: names.get(skill_id)?.slug ?? null },
      items: rows.map((row) => ({ ...row, last_at: row.last_at.toISOString() })),
      next_cursor: null,
    };
  },
});

export type SkillPeople = ResultOf<typeof listSkillPeople>;
