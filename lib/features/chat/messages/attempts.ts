import { z } from "zod";
import { conflict } from "@/lib/core/errors";
import type { Db, Message, MessageRole, MessageStatus } from "@/lib/server/database";
import { id, uuid } from "@/lib/server/operation";

// A question has an attempt for each time that it was answered. One that is superseded is neither
// shown nor sent to a model, but it is kept, with what was decided about it.

interface Attempt {
  id: string;
  status: MessageStatus;
  superseded: boolean;
  hasText: boolean;
  decided: boolean;
}

export const answerVersion = z.object({
  id: uuid,
  shown: z.boolean(),
  decided: z.boolean().describe("Whether any of its changes or issues has been decided."),
});

export type AnswerVersion = z.output<typeof answerVersion>;

export const lastMessageId = id.optional().describe("If the chat has gone on: 409 chat_moved_on.");

/** For each question with a hidden answer that could be shown again: its answers, oldest first. */
export async function answerVersions(db: Db, chatId: string): Promise<AnswerVersion[][]> {
  return (await attemptsByQuestion(db, chatId))
    .map((attempts) => attempts.filter(({ hasText }) => hasText))
    .filter((answers) => answers.some(({ superseded }) => superseded))
    .map((answers) =>
      answers.map(({ id, superseded, decided }) => ({ id, shown: !superseded, decided })),
    );
}

async function lastAttempts(db: Db, chatId: string): Promise<Attempt[]> {
  return (await attemptsByQuestion(db, chatId)).at(-1) ?? [];
}

/** Before a retry. The answer that the person has stays in view until a whole one replaces it. */
export async function hideFailedAttempts(db: Db, chatId: string): Promise<void> {
  const shown = (await lastAttempts(db, chatId)).filter(({ superseded }) => !superseded);
  const kept = shown.find(({ hasText }) => hasText);
  const failed = shown.filter((attempt) => attempt !== kept && attempt.status !== "complete");
  await setSuperseded(db, failed, true);
}

/** Before the next question, so that a model is sent one answer to this one. */
export async function hideBrokenRetries(db: Db, chatId: string): Promise<void> {
  const kept = (await lastAttempts(db, chatId)).find((one) => one.hasText && !one.superseded);
  if (kept) await hideFailedAttempts(db, chatId);
}

/** Makes this its question's only answer in view. */
export async function showOnly(db: Db, answer: { id: string; chatId: string }): Promise<void> {
  const isIt = ({ id }: Attempt): boolean => id === answer.id;
  const attempts = (await attemptsByQuestion(db, answer.chatId)).find((all) => all.some(isIt));
  if (!attempts) throw conflict("question_taken_back", "This answer’s question was taken back.");
  const others = attempts.filter((attempt) => !isIt(attempt));
  await setSuperseded(db, others, true);
  await setSuperseded(db, attempts.filter(isIt), false);
}

/** Hidden attempts count too: one that failed at the provider was still sent. */
export async function wasNeverSent(db: Db, { chatId, position }: Message): Promise<boolean> {
  const answers = await db.message.findMany({
    where: { chatId, position: { gt: position }, role: "assistant" },
    select: { model: true, status: true },
  });
  return answers.every(({ model, status }) => model === null && status === "failed");
}

/** For a request that means "the last one", from a window that may be behind or be repeating it. */
export async function refuseIfMovedOn(db: Db, chatId: string, lastSeenId?: string): Promise<void> {
  if (!lastSeenId) return;
  const last = await db.message.findFirst({
    where: { chatId, superseded: false },
    orderBy: { position: "desc" },
    select: { id: true },
  });
  if (last?.id !== lastSeenId) {
    throw conflict("chat_moved_on", "This chat has changed meanwhile. Look at its latest first.");
  }
}

/**
 * Leaves out a question that was taken back, with its answers. Its `updated_at` is when that
 * happened, and an answer that was begun after that is a retry of the question before.
 */
async function attemptsByQuestion(db: Db, chatId: string): Promise<Attempt[][]> {
  const messages = await db.$queryRaw<(Attempt & { role: MessageRole })[]>`
    SELECT id, role, status, superseded, content <> '' AS "hasText", decisions <> '{}' AS decided
    FROM messages m WHERE chat_id = ${chatId}::uuid AND NOT (superseded AND (role = 'user' OR EXISTS (
      SELECT FROM messages taken
      WHERE taken.chat_id = m.chat_id AND taken.role = 'user' AND taken.superseded
        AND taken.position < m.position AND taken.updated_at > m.created_at)))
    ORDER BY position`;
  const groups: Attempt[][] = [];
  for (const message of messages) {
    if (message.role === "user") groups.push([]);
    else groups.at(-1)?.push(message);
  }
  return groups;
}

/** In SQL, since Prisma would move `updated_at`, which is a heartbeat and a receipt's time. */
async function setSuperseded(db: Db, attempts: Attempt[], superseded: boolean): Promise<void> {
  const ids = attempts.filter((attempt) => attempt.superseded !== superseded).map(({ id }) => id);
  if (ids.length === 0) return;
  await db.$executeRaw`UPDATE messages SET superseded = ${superseded} WHERE id = ANY(${ids}::uuid[])`;
}
