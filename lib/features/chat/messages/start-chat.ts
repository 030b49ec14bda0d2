import { addChat, chatSettings } from "@/lib/features/chat/chats/create-chat";
import { lockOwnMatter } from "@/lib/features/chat/matters/matter";
import { defineCommand } from "@/lib/server/operation";
import {
  alreadySent,
  authorizeMessage,
  messageInput,
  postMessage,
  sentMessage,
} from "./send-message";

/** Both together, so that a refusal or a repeat leaves no empty chat. */
export const startChat = defineCommand({
  summary: "Start a chat with its first message",
  limit: "model_calls",
  input: messageInput.safeExtend(chatSettings),
  output: sentMessage,
  authorize: async (ctx, input) => ({
    matter: input.matter_id ? await lockOwnMatter(ctx, input.matter_id) : null,
    parts: await authorizeMessage(ctx, input),
  }),
  async run(ctx, input, { matter, parts }) {
    const repeat = await alreadySent(ctx, input);
    if (repeat) return repeat;
    const { chat, created } = await addChat(ctx, input, matter);
    const sent = await postMessage(ctx, chat, input, parts);
    return { ...sent, events: [created, ...sent.events] };
  },
});
