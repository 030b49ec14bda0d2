import { z } from "zod";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { feedEvent, findOwnFeed } from "./feed";

export const revokeFeed = defineCommand({
  input: z.strictObject({ feed_id: id }),
  authorize: (ctx, { feed_id }) => findOwnFeed(ctx, feed_id),
  async run({ db }, { feed_id }) {
    await db.feed.deleteMany({ where: { id: feed_id } });
    return { result: null, events: [feedEvent("feed.revoked", feed_id)] };
  },
});
