import { z } from "zod";
import { oneLineJson } from "@/lib/core/prompt/one-line-json";
import { chatEvent } from "@/lib/features/chat/chats/own-chat";
import { defineCommand } from "@/lib/server/operation/define";
import { id } from "@/lib/server/operation/inputs";
import { chatForReceipts, receiptEntries } from "./receipt-entries";

/** As JSON Lines. */
export const exportReceipts = defineCommand({
  scope: "read",
  input: z.strictObject({ chat_id: id }),
  authorize: (ctx, { chat_id }) => chatForReceipts(ctx, chat_id),
  async run({ db, actor }, _input, chat) {
    const entries = await receiptEntries(db, chat, actor);
    return {
      result: {
        name: `receipts-${chat.id}.jsonl`,
        type: "application/x-ndjson" as const,
        body: entries.map((entry) => `${oneLineJson(entry)}\n`).join(""),
      },
      events: [chatEvent("chat.receipts_exported", chat.id, { entries: entries.length })],
    };
  },
});
