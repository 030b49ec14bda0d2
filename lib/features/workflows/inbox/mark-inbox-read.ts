import { z } from "zod";
import { userEvent } from "@/lib/features/identity/accounts/user";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineCommand } from "@/lib/server/operation/define";

/** Up to the newest item that the person was shown, so that one arriving meanwhile stays unread. */
export const markInboxRead = defineCommand({
  input: z.strictObject({ until: z.iso.datetime().regex(/^[2-9]/, "Use a recent time.") }),
  authorize: anyoneSignedIn,
  async run({ db, actor }, { until }) {
    const inboxSeenAt = new Date(Math.min(Date.parse(until), Date.now()));
    const { count } = await db.user.updateMany({
      where: { id: actor.id, OR: [{ inboxSeenAt: null }, { inboxSeenAt: { lt: inboxSeenAt } }] },
      data: { inboxSeenAt },
    });
    return { result: null, events: count > 0 ? [userEvent("user.inbox_read", actor.id)] : [] };
  },
});
