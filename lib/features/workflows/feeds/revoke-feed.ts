import { z } from "zod";
import { auditAction, defineCommand, id, nothing } from "@/lib/server/operation";
import { feedEvent, findOwnFeed } from "./feed";

const FEED_REVOKED = auditAction("feed.revoked", "Revoked a feed");

export const revokeFeed = defineCommand({
  summary: "Revoke a feed, so that its address stops working",
  route: "DELETE /feeds/{feed_id}",
  input: z.strictObject({ feed_id: id }),
  output: nothing,
  authorize: (ctx, { feed_id }) => findOwnFeed(ctx, feed_id),
  async run({ db }, { feed_id }) {
    await db.feed.deleteMany({ where: { id: feed_id } });
    return { result: null, events: [feedEvent(FEED_REVOKED, { id: feed_id })] };
  },
});
