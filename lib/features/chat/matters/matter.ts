import { z } from "zod";
import { conflict, notFound } from "@/lib/core/errors";
import type { TierFloor } from "@/lib/core/prompt/tiers";
import { imposeFloor } from "@/lib/features/library/protection/chat-floor";
import type { NewAuditEvent } from "@/lib/server/audit/event";
import { violates } from "@/lib/server/database";
import type { Chat, Matter } from "@/lib/server/generated/client";
import { type AuditAction, type Context, uuid } from "@/lib/server/operation";

export const matterView = z.object({
  id: uuid,
  name: z.string(),
  minimum_inference_tier: z.int().nullable(),
});

export type MatterView = z.output<typeof matterView>;

export function presentMatter({ id, name, tierFloor }: Matter): MatterView {
  return { id, name, minimum_inference_tier: tierFloor };
}

/** Take it before any chat's lock. A matter is private to its owner, as its chats are. */
export async function lockOwnMatter({ db, actor }: Context, id: string): Promise<Matter> {
  await db.$executeRaw`SELECT FROM matters WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  const matter = await db.matter.findUnique({ where: { id, userId: actor.id } });
  if (!matter) throw notFound("matter");
  return matter;
}

/** It has no name in it, since it stays with a chat and a matter is often named after its client. */
function matterFloor({ tierFloor }: Matter): TierFloor | null {
  return tierFloor === null ? null : { tier: tierFloor, setBy: "A matter" };
}

/** The chat takes on the matter's floor for good. The caller holds both locks. */
export async function moveChat({ db }: Context, chat: Chat, matter: Matter | null): Promise<Chat> {
  const matterId = matter?.id ?? null;
  if (matterId === chat.matterId) return chat;
  if (chat.usedWorkspace) {
    throw conflict(
      "chat_has_saved_work",
      "This chat has used saved work, which it would carry into another matter. Start a new chat there.",
    );
  }
  return imposeFloor(db, await db.chat.update({ where: { id: chat.id }, data: { matterId } }), [
    matter && matterFloor(matter),
  ]);
}

export function explainTakenMatterName(error: unknown): never {
  if (!violates(error, "matters_user_id_name_key")) throw error;
  throw conflict("matter_name_taken", "You already have a matter of this name.", "name");
}

export function matterEvent(action: AuditAction, { id, tierFloor }: Matter): NewAuditEvent {
  return {
    action,
    resourceType: "matter",
    resourceId: id,
    details: { minimum_inference_tier: tierFloor },
  };
}
