import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery } from "@/lib/server/operation";
import { inboxItems, isUnread } from "./inbox-items";

export const countUnread = defineQuery({
  summary: "Count the unread items in your inbox",
  input: z.object({}),
  output: z.int(),
  authorize: anyoneSignedIn,
  async run({ db, actor }) {
    const [row] = await db.$queryRaw<{ unread: number }[]>`
      SELECT count(*)::int AS unread FROM (${inboxItems(actor)}) item WHERE ${isUnread(actor)}`;
    return row?.unread ?? 0;
  },
});
