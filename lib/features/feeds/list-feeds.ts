import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { paged, pageInput } from "@/lib/operation/paging";

export const listFeeds = defineQuery({
  input: z.object(pageInput),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.feed.findMany({ ...window, where: { userId: actor.id }, orderBy: { id: "desc" } }),
      ({ id, name, skillId, createdAt, lastUsedAt }) => ({
        id,
        name,
        skill_id: skillId,
        created_at: createdAt.toISOString(),
        last_used_at: lastUsedAt?.toISOString() ?? null,
      }),
    ),
});

export type FeedView = ResultOf<typeof listFeeds>["items"][number];
