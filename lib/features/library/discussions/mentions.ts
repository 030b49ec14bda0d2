import { z } from "zod";
import { invalid, Refusal } from "@/lib/core/errors";
import { loadActor } from "@/lib/server/access/actor";
import { type Context, id } from "@/lib/server/operation";
import { findDiscussion, type Subject } from "./discussion";

export const mentionsInput = z
  .array(id)
  .max(20)
  .optional()
  .describe("The people to tell. Each must be able to read the comment.");

export async function canDiscuss(ctx: Context, userId: string, subject: Subject): Promise<boolean> {
  const actor = await loadActor(ctx.db, userId);
  const found = actor && (await findDiscussion({ ...ctx, actor }, subject).catch(Refusal.only));
  return found !== null && !(found instanceof Refusal);
}

/** A mention gives nobody access, so it is refused for anyone who could not follow it. */
export async function checkMentions(
  ctx: Context,
  userIds: string[],
  comment: Subject & { private: boolean },
): Promise<{ userId: string }[]> {
  const others = [...new Set(userIds)].filter((userId) => userId !== ctx.actor.id);
  for (const userId of others) {
    if (!comment.private && (await canDiscuss(ctx, userId, comment))) continue;
    const detail = "Someone whom you mention cannot read this comment. Take their name out.";
    throw invalid("mentions", detail, "cannot_be_mentioned");
  }
  return others.map((userId) => ({ userId }));
}
