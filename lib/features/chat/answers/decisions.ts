import { z } from "zod";
import { invalid } from "@/lib/core/errors";
import { ISSUE_STATUSES } from "@/lib/core/output-formats/issues";
import { structuredParts } from "@/lib/core/output-formats/structured-parts";
import { eventOfAnswer } from "@/lib/features/chat/chats/own-chat";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import type { Message } from "@/lib/server/generated/client";
import { auditAction, type Context, defineCommand, id, nothing } from "@/lib/server/operation";

// What a person has made of an answer's issues or changes is kept beside its text, by each one's index.

const CHAT_CHANGES_DECIDED = auditAction(
  "chat.changes_decided",
  "Accepted or rejected proposed changes",
);
const CHAT_ISSUE_UPDATED = auditAction("chat.issue_updated", "Changed an issue’s status");

export async function lockOwnAnswer(
  ctx: Context,
  { message_id }: { message_id: string },
): Promise<Message> {
  await ctx.db.$executeRaw`SELECT FROM messages WHERE id = ${message_id}::uuid FOR NO KEY UPDATE`;
  return requireOwnAnswer(ctx, message_id);
}

async function store(
  { db }: Context,
  answer: Message,
  indexes: number[],
  decision: string | null,
): Promise<void> {
  const changed = Object.fromEntries(indexes.map((index) => [index, decision]));
  await db.message.update({
    where: { id: answer.id },
    data: { decisions: { ...(answer.decisions as object), ...changed } },
  });
}

export const setIssueStatus = defineCommand({
  summary: "Mark an issue as open, resolved or dismissed",
  route: "PUT /messages/{message_id}/issue-status",
  input: z.strictObject({ message_id: id, issue_id: z.string(), status: z.enum(ISSUE_STATUSES) }),
  output: nothing,
  authorize: lockOwnAnswer,
  async run(ctx, { issue_id, status }, answer) {
    const index = structuredParts(answer).issues?.findIndex((issue) => issue.id === issue_id) ?? -1;
    if (index < 0) throw invalid("issue_id", "This answer has no such issue.", "no_such_item");
    await store(ctx, answer, [index], status);
    return { result: null, events: [eventOfAnswer(CHAT_ISSUE_UPDATED, answer, { index, status })] };
  },
});

export const decideChanges = defineCommand({
  summary: "Accept or reject proposed changes, or leave them undecided",
  route: "PUT /messages/{message_id}/decisions",
  input: z.strictObject({
    message_id: id,
    changes: z.array(z.int().min(0)).min(1).max(1000).describe("Places in the list, from 0."),
    decision: z.enum(["accepted", "rejected"]).nullable(),
  }),
  output: nothing,
  authorize: lockOwnAnswer,
  async run(ctx, { changes, decision }, answer) {
    const proposed = structuredParts(answer).changes ?? [];
    for (const index of changes) {
      const change = proposed[index];
      if (!change) throw invalid("changes", `This answer has no change ${index}.`, "no_such_item");
      if (change.problem && decision === "accepted")
        throw invalid("changes", change.problem, "change_not_placed");
    }
    await store(ctx, answer, changes, decision);
    const decided = eventOfAnswer(CHAT_CHANGES_DECIDED, answer, { changes, decision });
    return { result: null, events: [decided] };
  },
});
