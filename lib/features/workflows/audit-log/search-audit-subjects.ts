import { z } from "zod";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { skillFilter } from "@/lib/server/access/skill-filter";
import { escapeLike } from "@/lib/server/database";
import { defineQuery, searchText, uuid } from "@/lib/server/operation";
import { RENAMINGS } from "./name-history";

const MATCHES_SHOWN = 8;

const person = z.object({
  id: uuid,
  name: z.string(),
  email: z.string(),
  deactivated: z.boolean(),
});

const skill = z.object({
  id: uuid,
  title: z.string(),
  slug: z.string(),
  owner: z.string().nullable().describe("Null for a library's."),
  archived: z.boolean(),
});

export const searchAuditSubjects = defineQuery({
  summary: "Find people, under any name that they have had, and skills to filter the log by",
  input: z.object({ q: searchText }),
  output: z.object({ people: z.array(person), skills: z.array(skill) }),
  authorize: auditorsOnly,
  async run({ db, actor }, { q }) {
    const pattern = `%${escapeLike(q)}%`;
    const [people, skills] = await Promise.all([
      db.$queryRaw<z.output<typeof person>[]>`
        SELECT id, display_name AS name, email, deactivated_at IS NOT NULL AS deactivated FROM users
        WHERE display_name ILIKE ${pattern} OR email ILIKE ${pattern} OR id::text IN (
          SELECT resource_id FROM audit_events
          WHERE action = ANY(${RENAMINGS}) AND details ->> 'previous_name' ILIKE ${pattern})
        ORDER BY display_name, id LIMIT ${MATCHES_SHOWN}`,
      db.$queryRaw<z.output<typeof skill>[]>`
        SELECT s.id, s.title, s.slug, coalesce(u.display_name, t.name) AS owner,
          s.archived_at IS NOT NULL AS archived
        FROM skills s
        LEFT JOIN users u ON u.id = s.owner_user_id LEFT JOIN teams t ON t.id = s.owner_team_id
        WHERE (s.title ILIKE ${pattern} OR s.slug ILIKE ${pattern})
          AND (s.library IS NOT NULL OR ${skillFilter(actor, "view")})
        ORDER BY s.slug <> ${q}, s.title, s.id LIMIT ${MATCHES_SHOWN}`,
    ]);
    return { people, skills };
  },
});
