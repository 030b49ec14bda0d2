import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { containing } from "@/lib/server/database";
import { defineQuery } from "@/lib/server/operation/define";
import { searchText } from "@/lib/server/operation/inputs";
import { paged, pageInput } from "@/lib/server/operation/paging";
import { presentChat } from "./own-chat";

/** A search also finds archived chats, which is how one is brought back. */
export const listChats = defineQuery({
  route: "GET /chats",
  input: z.object({ q: searchText, ...pageInput }),
  authorize: anyoneSignedIn,
  run({ db, actor }, input) {
    const text = containing(input.q);
    const filter = input.q
      ? { OR: [{ title: text }, { messages: { some: { content: text } } }] }
      : { archivedAt: null };
    return paged(
      input,
      (window) =>
        db.chat.findMany({
          where: { userId: actor.id, ...filter },
          orderBy: [{ updatedAt: "desc" }, { id: "asc" }],
          ...window,
        }),
      (chat) => presentChat(chat),
    );
  },
});
