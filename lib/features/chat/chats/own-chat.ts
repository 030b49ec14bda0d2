import { notFound } from "@/lib/core/errors";
import type { TierFloor } from "@/lib/core/prompt/tiers";
import { chatFloor, floorInForce } from "@/lib/features/library/protection/chat-floor";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import type { Chat, Db } from "@/lib/server/database";
import type { Context } from "@/lib/server/operation/define";

// A chat is private to its author, whatever anyone's account role.

export async function findOwnChat({ db, actor }: Context, id: string): Promise<Chat> {
  const chat = await db.chat.findUnique({ where: { id, userId: actor.id } });
  if (!chat) throw notFound("chat");
  return chat;
}

export async function lockOwnChat(ctx: Context, id: string): Promise<Chat> {
  await ctx.db.$executeRaw`SELECT FROM chats WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  return findOwnChat(ctx, id);
}

export function chatEvent(
  action: NewAuditEvent["action"],
  chatId: string,
  details?: NewAuditEvent["details"],
): NewAuditEvent {
  return { action, resourceType: "chat", resourceId: chatId, details };
}

export interface ChatSummary {
  id: string;
  title: string;
  archived: boolean;
  imported: boolean;
  matter_id: string | null;
  /** The model that was last asked for. Null follows the default. */
  model: string | null;
  /** The floor that the chat's author has set. */
  minimum_inference_tier: number | null;
  /** The floor in force, which a skill or a document used here may have made stricter. */
  tier_floor: { tier: number; set_by: string } | null;
  updated_at: string;
}

export function presentChat(chat: Chat): ChatSummary {
  return summaryOf(chat, chatFloor(chat));
}

/** With the floor as it is at this moment, which takes a query. */
export async function presentOpenChat(db: Db, chat: Chat): Promise<ChatSummary> {
  return summaryOf(chat, await floorInForce(db, chat.id));
}

function summaryOf(chat: Chat, floor: TierFloor | null): ChatSummary {
  return {
    id: chat.id,
    title: chat.title || "New chat",
    archived: chat.archivedAt !== null,
    imported: chat.imported,
    matter_id: chat.matterId,
    model: chat.model,
    minimum_inference_tier: chat.ownFloor,
    tier_floor: floor && { tier: floor.tier, set_by: floor.setBy },
    updated_at: chat.updatedAt.toISOString(),
  };
}
