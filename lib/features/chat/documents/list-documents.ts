import { z } from "zod";
import { chatSummary } from "@/lib/features/chat/chats/own-chat";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import {
  defineQuery,
  paged,
  pageInput,
  pageOf,
  searchText,
  timestamp,
} from "@/lib/server/operation";
import { DOCUMENT_FACTS, documentView, presentDocument } from "./document";

const WITH_CHATS = {
  where: { message: { superseded: false } },
  select: { message: { select: { chat: { select: { id: true, title: true } } } } },
} as const;

const listedDocument = documentView.extend({
  created_at: timestamp,
  chats: z.array(chatSummary.pick({ id: true, title: true })),
});

export type ListedDocument = z.output<typeof listedDocument>;

export const listDocuments = defineQuery({
  summary: "List your documents, newest first, each with the chats that used it",
  route: "GET /files",
  input: z.object({ ...pageInput, q: searchText }),
  output: pageOf(listedDocument),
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
