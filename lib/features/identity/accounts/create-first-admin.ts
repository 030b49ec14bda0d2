import { z } from "zod";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { type Db, takeLock, type User } from "@/lib/server/database";
import { definePublicCommand, displayName } from "@/lib/server/operation";
import { deadLink, findInvitee, invitationToken } from "./invitations";
import { newPassword } from "./passwords";
import { openedSession, openSession } from "./sessions";
import { ADMINS_LOCK, email, insertUser } from "./user";

export const firstAdmin = z.strictObject({
  email,
  display_name: displayName,
  password: newPassword,
});

export const createFirstAdmin = definePublicCommand({
  summary: "Create the first admin from a set-up link, and sign in",
  input: firstAdmin.extend({ token: invitationToken }),
  output: openedSession,
  async authorize({ db }, { token }) {
    await takeLock(db, ADMINS_LOCK);
    if ((await findInvitee(db, token)) !== null) throw deadLink();
  },
  async run(ctx, account) {
    const { user, event } = await insertFirstAdmin(ctx.db, account);
    const session = await openSession(ctx, user, "session");
    return { ...session, events: [{ ...event, userId: user.id }, ...session.events] };
  },
});

/** The caller holds ADMINS_LOCK. Every set-up link ever printed dies here. */
export async function insertFirstAdmin(
  db: Db,
  account: z.output<typeof firstAdmin>,
): Promise<{ user: User; event: NewAuditEvent }> {
  await db.invitation.deleteMany({ where: { userId: null } });
  return insertUser(db, { ...account, role: "admin" });
}
