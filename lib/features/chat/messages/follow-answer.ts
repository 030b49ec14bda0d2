import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { requireOwnAnswer } from "@/lib/features/library/protection/own-sources";
import type { Db } from "@/lib/server/database";
import { defineQuery, id, linesOf } from "@/lib/server/operation";
import { outlastOutage } from "@/lib/server/outage";
import { LiveAnswer } from "./live-answer";
import { loadMessage, messageView } from "./message";

const POLL_MS = 300;

export const answerEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("delta"), delta: z.string() }),
  z.object({ type: z.literal("complete"), message: messageView }).describe("The last event."),
]);

export type AnswerEvent = z.output<typeof answerEvent>;

export const followAnswer = defineQuery({
  summary: "Follow an answer’s text from its beginning, as it is written",
  input: z.object({ message_id: id }),
  output: linesOf(answerEvent),
  authorize: (ctx, { message_id }) => requireOwnAnswer(ctx, message_id),
  run: ({ db }, _input, answer) => answerEvents(db, answer.id),
});

async function* answerEvents(db: Db, messageId: string): AsyncGenerator<AnswerEvent> {
  let sent = 0;
  function* unsent(text: string): Generator<AnswerEvent> {
    if (text.length <= sent) return;
    const delta = text.slice(sent);
    sent = text.length;
    yield { type: "delta", delta };
  }

  for (;;) {
    const live = LiveAnswer.find(messageId);
    if (live) {
      if (live.text.length <= sent) await live.changed();
      yield* unsent(live.text);
      continue;
    }

    const message = await outlastOutage(() => loadMessage(db, messageId));
    // An answer that was asked for again does not continue what was streamed.
    if (sent === 0 || !message.format) yield* unsent(message.content);
    if (message.status !== "streaming") {
      yield { type: "complete", message };
      return;
    }
    await sleep(POLL_MS);
  }
}
