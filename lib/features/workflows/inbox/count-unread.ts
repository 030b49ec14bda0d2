import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation/define";
import { inboxItems, isUnread } from "./inbox-items";

export const countUnread = defineQuery({
  input: z.object({}),
  authorize: anyoneSignedIn,
  async run({ db, actor }): Promise<number> {
    const [row] = await db.$queryRaw<{ unread: number }[]>`
      SELECT count(*)::int AS unread FROM (${inboxItems(actor)}) item WHERE ${isUnread(actor)}`;
    return row?.unread ?? 0;
  },
});
