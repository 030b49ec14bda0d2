import {
  type AccountRole,
  type CredentialScope,
  database,
  type Db,
  type TeamRole,
} from "@/lib/platform/database";
import { sha256 } from "@/lib/platform/secrets";

/** The person behind a request. Read afresh each time, so that a change applies at once. */
export interface Actor {
  id: string;
  email: string;
  displayName: string;
  role: AccountRole;
  /** By team id. */
  teamRoles: Partial<Record<string, TeamRole>>;
  credentialId: string;
  /** How much of their access the credential carries. */
  scope: CredentialScope;
}

/** As much of a person as decides which skills they see. */
export type Viewer = Pick<Actor, "id" | "teamRoles">;

/** For asking what someone other than the caller may see. Null if they are not active. */
export async function loadViewer(db: Db, id: string): Promise<Viewer | null> {
  const user = await db.user.findUnique({
    where: { id, deactivatedAt: null },
    include: { memberships: true },
  });
  if (!user) return null;
  return {
    id,
    teamRoles: Object.fromEntries(user.memberships.map(({ teamId, role }) => [teamId, role])),
  };
}

/** A token's "last used" is for people to read, so it need not cost a write per request. */
const LAST_USED_PRECISION_MS = 5 * 60_000;

export async function authenticate(token: string): Promise<Actor | null> {
  const now = new Date();
  const [row] = await database().$queryRaw<(Actor & { lastUsedAt: Date | null })[]>`
    SELECT u.id, u.email, u.display_name AS "displayName", c.scope::text,
      CASE c.scope WHEN 'write' THEN 'member' ELSE u.role::text END AS role,
      c.id AS "credentialId", c.last_used_at AS "lastUsedAt",
      (SELECT coalesce(jsonb_object_agg(team_id, role), '{}')
        FROM team_members WHERE user_id = u.id) AS "teamRoles"
    FROM credentials c JOIN users u ON u.id = c.user_id
    WHERE c.token_hash = ${sha256(token)} AND u.deactivated_at IS NULL
      AND (c.expires_at IS NULL OR c.expires_at > ${now})`;
  if (!row) return null;

  const { lastUsedAt, ...actor } = row;
  if (!lastUsedAt || now.getTime() - lastUsedAt.getTime() > LAST_USED_PRECISION_MS) {
    await database().credential.updateMany({
      where: { id: actor.credentialId },
      data: { lastUsedAt: now },
    });
  }
  return actor;
}
