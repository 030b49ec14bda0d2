import type { AuditDetails } from "@/lib/audit/event";
import { applySkills, type SkillRequest } from "@/lib/features/runtime/apply-skills";
import { planRun, type RunPlan } from "@/lib/features/runtime/plan-run";
import { materialOf } from "@/lib/features/runtime/turns";
import { loadRevision } from "@/lib/features/skills/revisions";
import type { Context } from "@/lib/operation/define";
import type { Chat, Db, Message } from "@/lib/platform/database";
import { conflict, Refusal } from "@/lib/platform/errors";
import { splitSlashCommand } from "@/lib/prompt/slash";
import { type Attachment, pinned } from "./attachments";
import { floorInForce, tightenFloor } from "./chat-floor";
import { generateAnswer, receiptColumns } from "./generate-answer";
import { keepEarlierAnswer, loadTurns } from "./history";
import {
  failureColumns,
  isStillStreaming,
  type MessageView,
  presentMessage,
  WITH_ATTACHMENTS,
} from "./message";

// What sending a message and retrying an answer have in common. The caller holds the chat's lock.

/** The position for the chat's next message. Only one answer is written at a time. */
export async function nextPosition(db: Db, chatId: string): Promise<number> {
  const last = await db.message.findFirst({ where: { chatId }, orderBy: { position: "desc" } });
  if (last && isStillStreaming(last)) {
    throw conflict("answer_in_progress", "Wait for the current answer to finish, or stop it.");
  }
  return (last?.position ?? 0) + 1;
}

interface Asking {
  chat: Chat;
  question: Message;
  position: number;
  attachments: Attachment[];
}

/**
 * Stores an empty answer and returns the function that fills it, to be called after the commit.
 * A refusal is stored as a failed answer rather than thrown, so that the question is kept.
 */
export async function beginAnswer(
  ctx: Context,
  asking: Asking,
): Promise<{ answer: MessageView; details: AuditDetails; start?: () => void }> {
  const { attachments, question, position } = asking;
  // Before anything can be refused: a refused question stays in the history too.
  const skills = attachments.map(({ skill }) => skill);
  const chat = await tightenFloor(ctx.db, asking.chat, skills);
  const plan = await planAnswer(ctx, { ...asking, chat }).catch(Refusal.only);

  const stored = await ctx.db.message.create({
    data: {
      chatId: chat.id,
      position,
      role: "assistant",
      content: "",
      ...(plan instanceof Refusal
        ? failureColumns(plan.problem)
        : {
            status: "streaming",
            model: plan.model.name,
            tier: plan.model.tier,
            skills: { createMany: { data: attachments.map(pinned) } },
            receipt: { create: receiptColumns(plan) },
          }),
    },
    include: WITH_ATTACHMENTS,
  });
  // Remembered, so that a later turn cannot drift to another provider with the history.
  if (stored.model)
    await ctx.db.chat.update({ where: { id: chat.id }, data: { model: stored.model } });
  else await keepEarlierAnswer(ctx.db, stored);
  return {
    answer: presentMessage(stored),
    details: {
      user_message_id: question.id,
      answer_id: stored.id,
      skill_ids: skills.map(({ id }) => id),
      model: stored.model,
      tier: stored.tier,
      refused: stored.errorCode,
    },
    start: plan instanceof Refusal ? undefined : () => void generateAnswer(ctx, stored, plan),
  };
}

async function planAnswer(ctx: Context, { chat, question, attachments }: Asking): Promise<RunPlan> {
  const requests: SkillRequest[] = [];
  for (const { skill, inputs, attachedBy } of attachments) {
    const { source, files } = await loadRevision(ctx.db, skill.publishedRevisionId);
    const command = attachedBy === "slash" ? splitSlashCommand(question.content) : null;
    const typed = { arguments: command?.rest ?? question.content, appendArguments: !!command };
    requests.push({ source, files, inputs, ...typed });
  }
  const turns = await loadTurns(ctx.db, chat.id);
  return planRun(ctx, {
    skills: await applySkills(ctx.db, requests, materialOf(turns)),
    withCatalogue: true,
    turns,
    modelName: chat.model,
    floor: (db) => floorInForce(db, chat.id),
  });
}
