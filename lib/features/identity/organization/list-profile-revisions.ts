import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { paged, pageInput } from "@/lib/server/operation/paging";

/** Newest first, each with the text that it replaced. Only admins see what was taken out. */
export const listProfileRevisions = defineQuery({
  route: "GET /organization-profile/versions",
  input: z.object(pageInput),
  authorize: adminsOnly,
  async run({ db }, input) {
    const { items, next_cursor } = await paged(
      input,
      (window) =>
        db.profileRevision.findMany({
          include: { author: true },
          orderBy: { number: "desc" },
          ...window,
        }),
      (revision) => revision,
    );
    const beforeOldest = await db.profileRevision.findUnique({
      where: { number: (items.at(-1)?.number ?? 0) - 1 },
    });
    return {
      next_cursor,
      items: items.map((revision, index) => ({
        revision: revision.number,
        content_md: revision.content,
        previous_md: (items[index + 1] ?? beforeOldest)?.content ?? "",
        note: revision.note,
        actor_user_id: revision.authorId,
        actor_name: revision.author.displayName,
        timestamp: revision.createdAt.toISOString(),
      })),
    };
  },
});

export type ProfileRevisionView = ResultOf<typeof listProfileRevisions>["items"][number];
