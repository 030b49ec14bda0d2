import { z } from "zod";
import { namedSkill } from "@/lib/core/audit/event-view";
import { visibleNames } from "@/lib/features/library/skills/visible-names";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, id, pageOf, type ResultOf, timestamp, uuid } from "@/lib/server/operation";
import { eventFilter, matching } from "./event-filter";
import { CREDITED, kindFor } from "./skill-events";

const person = z.object({
  user_id: uuid.nullable().describe("Null for Deskbook itself, which syncs the libraries."),
  name: z.string().nullable(),
  email: z.string().nullable(),
  deactivated: z.boolean(),
  changes: z.int(),
  uses: z.int(),
  last_at: timestamp,
});

type Row = Omit<z.output<typeof person>, "last_at"> & { last_at: Date };

export const listSkillPeople = defineQuery({
  summary: "List who changed a skill, and then who used it",
  route: "GET /admin/audit-log/people",
  input: eventFilter.pick({ since: true, until: true }).extend({ skill_id: id }),
  output: pageOf(person).extend({ skill: namedSkill }),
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
