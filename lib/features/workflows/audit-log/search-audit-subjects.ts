import { z } from "zod";
import { auditorsOnly } from "@/lib/server/access/account-policy";
import { skillFilter } from "@/lib/server/access/skill-filter";
import { escapeLike } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { RENAMINGS } from "./name-history";

const MATCHES_SHOWN = 8;

interface Person {
  id: string;
  name: string;
  email: string;
  deactivated: boolean;
}

interface FoundSkill {
  id: string;
  title: string;
  slug: string;
  /** Null for a library's. */
  owner: string | null;
  archived: boolean;
}

/** What the log can be filtered by: anyone, under any name that they have had, and the reader's skills. */
export const searchAuditSubjects = defineQuery({
  input: z.object({ q: searchText }),
  authorize: auditorsOnly,
  async run({ db, actor }, { q }) {
    const pattern = `%${escapeLike(q)}%`;
    const [people, skills] = await Promise.all([
      db.$queryRaw<Person[]>`
        SELECT id, display_name AS name, email, deactivated_at IS NOT NULL AS deactivated FROM users
        WHERE display_name ILIKE ${pattern} OR email ILIKE ${pattern} OR id::text IN (
          SELECT resource_id FROM audit_events
          WHERE action = ANY(${RENAMINGS}) AND details ->> 'previous_name' ILIKE ${pattern})
        ORDER BY display_name, id LIMIT ${MATCHES_SHOWN}`,
      db.$queryRaw<FoundSkill[]>`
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
