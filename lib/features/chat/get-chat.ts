import { z } from "zod";
import { defineQuery } from "@/lib/operation/define";
import { id } from "@/lib/operation/inputs";
import { presentMessage, WITH_ATTACHMENTS } from "./message";
import { findOwnChat, presentChat } from "./own-chat";

export const getChat = defineQuery({
  input: z.object({ chat_id: id }),
  authorize: (ctx, { chat_id }) => findOwnChat(ctx, chat_id),
  async run({ db }, _input, chat) {
    const messages = await db.message.findMany({
      where: { chatId: chat.id, superseded: false },
      orderBy: { position: "asc" },
      include: WITH_ATTACHMENTS,
    });
    return { ...presentChat(chat), messages: messages.map(presentMessage) };
  },
});
