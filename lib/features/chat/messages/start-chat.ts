import { addChat, chatSettings } from "@/lib/features/chat/chats/create-chat";
import { lockOwnMatter } from "@/lib/features/chat/matters/matter";
import { defineCommand } from "@/lib/server/operation/define";
import { alreadySent, authorizeMessage, messageInput, postMessage } from "./send-message";

/** A new chat and its first message together, so that a refusal or a repeat leaves no empty chat. */
export const startChat = defineCommand({
  limit: "model_calls",
  input: messageInput.safeExtend(chatSettings),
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
