import { z } from "zod";
import { anyoneSignedIn } from "@/lib/access/account-policy";
import { defineQuery, type ResultOf } from "@/lib/operation/define";
import { searchText } from "@/lib/operation/inputs";
import { paged, pageInput } from "@/lib/operation/paging";
import { escapeLike } from "@/lib/platform/database";
import { inboxItems, type InboxKind, isUnread } from "./inbox-items";

interface Row {
  kind: InboxKind;
  id: string;
  title: string;
  person: string | null;
  at: Date;
  unread: boolean;
}

/** Newest first. */
export const listInbox = defineQuery({
  input: z.object({ q: searchText, ...pageInput }),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      ({ skip, take }) => db.$queryRaw<Row[]>`
        SELECT item.kind, item.id, item.title, u.display_name AS person, item.at,
          ${isUnread(actor)} AS unread
        FROM (${inboxItems(actor)}) item LEFT JOIN users u ON u.id = item.person_id
        WHERE concat_ws(' ', item.title, u.display_name) ILIKE ${`%${escapeLike(input.q)}%`}
        ORDER BY item.at DESC, item.id OFFSET ${skip} LIMIT ${take}`,
      (row) => ({ ...row, at: row.at.toISOString() }),
    ),
});

export type InboxItem = ResultOf<typeof listInbox>["items"][number];
