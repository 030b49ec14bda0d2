import { z } from "zod";
import { parseSkill, titleOf } from "@/lib/core/skill-file";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { type Db, escapeLike } from "@/lib/server/database";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";
import { inboxItems, type InboxKind, isUnread } from "./inbox-items";

interface Row {
  kind: InboxKind;
  id: string;
  title: string | null;
  person: string | null;
  at: Date;
  unread: boolean;
  /** The names that a skill lost on being handed over. */
  former_slug: string | null;
  dropped_alias: string | null;
}

/** Newest first. */
export const listInbox = defineQuery({
  route: "GET /inbox",
  input: z.object({ q: searchText, ...pageInput }),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      ({ skip, take }) =>
        db.$queryRaw<Row[]>`
        SELECT item.kind, item.id, item.title, u.display_name AS person, item.at,
          ${isUnread(actor)} AS unread, h.former_slug, h.dropped_alias
        FROM (${inboxItems(actor)}) item LEFT JOIN users u ON u.id = item.person_id
        LEFT JOIN hand_overs h ON item.kind = 'handed_over' AND h.skill_id = item.id
        WHERE concat_ws(' ', item.title, u.display_name) ILIKE ${`%${escapeLike(input.q)}%`}
        ORDER BY item.at DESC, item.id OFFSET ${skip} LIMIT ${take}`.then((rows) =>
          withTitles(db, rows),
        ),
      (row) => ({ ...row, at: row.at.toISOString() }),
    ),
});

async function withTitles(db: Db, rows: Row[]): Promise<(Row & { title: string })[]> {
  const reviews = await db.review.findMany({
    where: { id: { in: rows.flatMap(({ id, title }) => (title === null ? id : [])) } },
    select: { id: true, revision: { select: { source: true } } },
  });
  const titles = new Map(
    reviews.map(({ id, revision }) => [id, titleOf(parseSkill(revision.source).fields)]),
  );
  return rows.map((row) => ({ ...row, title: row.title ?? titles.get(row.id) ?? "" }));
}

export type InboxItem = ResultOf<typeof listInbox>["items"][number];
