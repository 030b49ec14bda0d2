import { z } from "zod";
import type { Db } from "@/lib/server/database";
import { type Context, uuid } from "@/lib/server/operation";
import type { Material } from "./material";

export const captureLink = z.object({ chat_id: uuid, chat_title: z.string(), message_id: uuid });

type CaptureLink = z.output<typeof captureLink>;

export async function recordCapture(
  db: Db,
  skillId: string,
  messageId: string | null,
): Promise<void> {
  if (messageId)
    await db.capture.createMany({ data: { skillId, messageId }, skipDuplicates: true });
}

/** What text that was taken from an answer has come from. */
export async function chatOfAnswer(db: Db, messageId?: string | null): Promise<Material[]> {
  const answer = messageId
    ? await db.message.findUnique({ where: { id: messageId }, select: { chatId: true } })
    : null;
  return answer ? [{ kind: "chat", id: answer.chatId }] : [];
}

/** Only those in the actor's own chats. Anyone else learns nothing, not even that there are any. */
export async function captureLinks(
  { db, actor }: Context,
  skillId: string,
): Promise<CaptureLink[]> {
  const messages = await db.message.findMany({
    where: { captures: { some: { skillId } }, chat: { userId: actor.id } },
    select: { id: true, chat: { select: { id: true, title: true } } },
    orderBy: { id: "asc" },
  });
  return messages.map(({ id, chat }) => ({
    chat_id: chat.id,
    chat_title: chat.title,
    message_id: id,
  }));
}
