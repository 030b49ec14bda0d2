import { z } from "zod";
import { anyoneSignedIn } from "@/lib/server/access/account-policy";
import { auditAction, defineCommand, messageText, tier } from "@/lib/server/operation";
import { chatEvent, chatSummary, presentChat } from "./own-chat";

const CHAT_IMPORTED = auditAction("chat.imported", "Brought in a conversation");

const message = z.strictObject({ role: z.enum(["user", "assistant"]), content: messageText });

export const importChat = defineCommand({
  summary: "Store a conversation that was held elsewhere, calling no model",
  route: "POST /chats/import",
  status: 201,
  limit: "imports",
  input: z.strictObject({
    title: z.string().trim().max(200).default(""),
    messages: z
      .array(message)
      .max(5000, "A conversation can have at most 5,000 messages.")
      .refine(
        (messages) => messages.some(({ role, content }) => role === "assistant" && content.trim()),
        "This conversation has no answer in it, so there is nothing to capture.",
      ),
    minimum_inference_tier: tier.nullish(),
  }),
  output: chatSummary,
  authorize: anyoneSignedIn,
  async run({ db, actor }, { title, messages, minimum_inference_tier: ownFloor }) {
    const rows = messages.map((one, index) => ({
      ...one,
      position: index + 1,
      status: "complete" as const,
    }));
    const chat = await db.chat.create({
      data: {
        userId: actor.id,
        title: title || "Imported conversation",
        imported: true,
        ownFloor,
        messages: { createMany: { data: rows } },
      },
    });
    const imported = chatEvent(CHAT_IMPORTED, chat, { messages: rows.length });
    return { result: presentChat(chat), events: [imported] };
  },
});
