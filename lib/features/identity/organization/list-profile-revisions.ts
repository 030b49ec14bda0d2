import { z } from "zod";
import { adminsOnly } from "@/lib/server/access/account-policy";
import { defineQuery, paged, pageInput, pageOf, timestamp, uuid } from "@/lib/server/operation";

const profileRevisionView = z.object({
  revision: z.int(),
  content_md: z.string(),
  previous_md: z.string().describe("The text that it replaced."),
  note: z.string(),
  actor_user_id: uuid,
  actor_name: z.string(),
  timestamp,
});

export type ProfileRevisionView = z.output<typeof profileRevisionView>;

export const listProfileRevisions = defineQuery({
  summary: "List the Organization Profile's revisions, newest first",
  route: "GET /organization-profile/versions",
  input: z.object(pageInput),
  output: pageOf(profileRevisionView),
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
