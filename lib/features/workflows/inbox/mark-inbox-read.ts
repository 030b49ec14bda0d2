import { z } from "zod";
import { userEvent } from "@/lib/features/identity/accounts/user";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, nothing } from "@/lib/server/operation";

const USER_INBOX_READ = auditAction("user.inbox_read", "Read their inbox");

export const markInboxRead = defineCommand({
  summary: "Mark your inbox as read up to a time, so that newer items stay unread",
  route: "POST /inbox/read",
  input: z.strictObject({ until: z.iso.datetime().regex(/^[2-9]/, "Use a recent time.") }),
  output: nothing,
  authorize: anyoneSignedIn,
  async run({ db, actor }, { until }) {
    const inboxSeenAt = new Date(Math.min(Date.parse(until), Date.now()));
    const { count } = await db.user.updateMany({
      where: { id: actor.id, OR: [{ inboxSeenAt: null }, { inboxSeenAt: { lt: inboxSeenAt } }] },
      data: { inboxSeenAt },
    });
    return { result: null, events: count > 0 ? [userEvent(USER_INBOX_READ, actor.id)] : [] };
  },
});
