import { z } from "zod";
import { loadOrganization } from "@/lib/features/identity/organization/organization";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { paged, pageInput } from "@/lib/server/operation/paging";

export const listFeeds = defineQuery({
  route: "GET /feeds",
  input: z.object(pageInput),
  authorize: anyoneSignedIn,
  async run({ db, actor }, input) {
    const page = await paged(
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
    );
    return { ...page, enabled: (await loadOrganization(db)).feedsEnabled };
  },
});

export type FeedView = ResultOf<typeof listFeeds>["items"][number];
