import type { Material } from "@/lib/features/protection/material";
import type { VisibleSkill } from "@/lib/features/skills/guarded-skill";
import type { Context } from "@/lib/operation/define";
import type { Db } from "@/lib/platform/database";

export interface CaptureLink {
  chat_id: string;
  chat_title: string;
  message_id: string;
}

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

/** Whether it came from one of the actor's chats, and nobody else has been let in to see it yet. */
export async function awaitsFirstShare(ctx: Context, skill: VisibleSkill): Promise<boolean> {
  return isUnshared(ctx, skill) && (await captureLinks(ctx, skill.id)).length > 0;
}

/** The same, but the chat has been deleted, so there is nothing left to check the skill against. */
export function outlivedItsChat(ctx: Context, skill: VisibleSkill): boolean {
  return skill.chatDeleted && isUnshared(ctx, skill);
}

function isUnshared({ actor }: Context, skill: VisibleSkill): boolean {
  const isPrivate = skill.ownerUserId === actor.id && skill.shares.length === 0;
  return isPrivate && skill.clearedRevision === null;
}

/**
 * Call it before anyone else is given sight of a skill. Taking a client's name out of a captured
 * skill would be no use if its history still showed it, so earlier revisions become private.
 */
export async function clearForSharing(ctx: Context, skill: VisibleSkill): Promise<void> {
  if (!outlivedItsChat(ctx, skill) && !(await awaitsFirstShare(ctx, skill))) return;
  const inUse = await ctx.db.revision.findUniqueOrThrow({
    where: { id: skill.publishedRevisionId },
    select: { number: true },
  });
  const data = { clearedRevision: inUse.number, clearedById: ctx.actor.id };
  await ctx.db.skill.update({ where: { id: skill.id }, data });
}
