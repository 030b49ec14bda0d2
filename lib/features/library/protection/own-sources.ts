import { notFound } from "@/lib/core/errors";
import type { Message } from "@/lib/server/database";
import { type Context, id as anId } from "@/lib/server/operation";
import { documentsAsMaterial, type Material } from "./material";

// Text may be taken only from one's own chats and documents.

export async function requireOwnAnswer({ db, actor }: Context, id: string): Promise<Message> {
  const answer = await db.message.findUnique({
    where: { id, role: "assistant", chat: { userId: actor.id } },
  });
  if (!answer) throw notFound("assistant message");
  return answer;
}

/** Those of these keys that are the id of one of the actor's documents. */
export async function ownDocumentsAmong(
  { db, actor }: Context,
  keys: string[],
): Promise<Material[]> {
  const ids = keys.flatMap((key) => anId.safeParse(key).data ?? []);
  if (ids.length === 0) return [];
  const where = { id: { in: ids }, userId: actor.id };
  return documentsAsMaterial(await db.document.findMany({ where, select: { id: true } }));
}
