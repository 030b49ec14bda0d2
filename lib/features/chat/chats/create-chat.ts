import { z } from "zod";
import { lockOwnMatter, moveChat } from "@/lib/features/chat/matters/matter";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Chat, Matter } from "@/lib/server/database";
import { auditAction, type Context, defineCommand, id, tier } from "@/lib/server/operation";
import { chatEvent, chatSummary, presentChat } from "./own-chat";

const CHAT_CREATED = auditAction("chat.created", "Started a chat");

export const chatSettings = { minimum_inference_tier: tier.nullish(), matter_id: id.nullish() };

const input = z.strictObject({ title: z.string().trim().max(200).nullish(), ...chatSettings });

/** A chat without a title takes one from its first message. */
export const createChat = defineCommand({
  summary: "Start an empty chat",
  route: "POST /chats",
  status: 201,
  input,
  output: chatSummary,
  authorize: (ctx, { matter_id }) => (matter_id ? lockOwnMatter(ctx, matter_id) : null),
  async run(ctx, settings, matter) {
    const { chat, created } = await addChat(ctx, settings, matter);
    return { result: presentChat(chat), events: [created] };
  },
});

export async function addChat(
  ctx: Context,
  { title, minimum_inference_tier: ownFloor }: z.output<typeof input>,
  matter: Matter | null,
): Promise<{ chat: Chat; created: NewAuditEvent }> {
  const empty = await ctx.db.chat.create({
    data: { userId: ctx.actor.id, title: title ?? "", ownFloor },
  });
  const chat = await moveChat(ctx, empty, matter);
  return { chat, created: chatEvent(CHAT_CREATED, chat) };
}
