import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery, type ResultOf } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";
import { DOCUMENT_FACTS, presentDocument } from "./document";

const WITH_CHATS = {
  where: { message: { superseded: false } },
  select: { message: { select: { chat: { select: { id: true, title: true } } } } },
} as const;

/** The caller's own uploads, newest first, each with the chats that used it. */
export const listDocuments = defineQuery({
  route: "GET /files",
  input: z.object({ ...pageInput, q: searchText }),
  authorize: anyoneSignedIn,
  run: ({ db, actor }, input) =>
    paged(
      input,
      (window) =>
        db.document.findMany({
          where: { userId: actor.id, name: containing(input.q) },
          select: { ...DOCUMENT_FACTS, createdAt: true, messages: WITH_CHATS },
          orderBy: [{ createdAt: "desc" }, { id: "desc" }],
          ...window,
        }),
      ({ createdAt, messages, ...facts }) => ({
        ...presentDocument(facts),
        created_at: createdAt.toISOString(),
        chats: [...new Map(messages.map(({ message: { chat } }) => [chat.id, chat])).values()],
      }),
    ),
});

export type ListedDocument = ResultOf<typeof listDocuments>["items"][number];
