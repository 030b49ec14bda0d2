import { z } from "zod";
import { problem } from "@/lib/core/problem";
import {
  type AnswerEvent,
  answerEvent,
  followAnswer,
} from "@/lib/features/chat/messages/follow-answer";
import { type MessageView, messageView } from "@/lib/features/chat/messages/message";
import { type Operation, uuid } from "@/lib/server/operation";
import { parseInput } from "@/lib/server/operation/parse-input";
import { eventStream, problemResponse } from "@/lib/server/operation/rest/responses";
import { invoke, type RestRoute } from "@/lib/server/operation/rest/route";

const delivery = z.looseObject({ stream: z.boolean().default(false) });

const streamedEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("start"), chat_id: uuid, message_id: uuid }),
  ...answerEvent.options,
  z.object({ type: z.literal("error"), error: problem, message: messageView.optional() }),
]);

/** Starts an answer, and then either streams it or waits for the whole of it. */
export function answerDelivery(
  begin: Operation<never, { answer: MessageView }>,
): Partial<RestRoute> {
  return {
    moreInput: delivery,
    content: {
      "application/json": z.object({ message: messageView }),
      "text/event-stream": streamedEvent.describe("With `stream`. After the last comes `[DONE]`."),
    },
    async handle({ caller, input }) {
      const { stream, ...rest } = parseInput(delivery, input);
      const { answer } = await invoke(begin, { caller, input: rest });
      if (answer.error) return problemResponse(answer.error);

      const events = await followAnswer(caller, { message_id: answer.id });
      return stream ? eventStream(announced(answer, events), { caller }) : wholeAnswer(events);
    },
  };
}

async function* announced(
  answer: MessageView,
  events: AsyncGenerator<AnswerEvent>,
): AsyncGenerator<z.output<typeof streamedEvent>> {
  yield { type: "start", chat_id: answer.chat_id, message_id: answer.id };
  for await (const event of events) {
    const error = event.type === "complete" && event.message.error;
    yield error ? { ...event, type: "error", error } : event;
  }
}

async function wholeAnswer(events: AsyncGenerator<AnswerEvent>): Promise<Response> {
  for await (const event of events) {
    if (event.type !== "complete") continue;
    const { message } = event;
    return message.error ? problemResponse(message.error) : Response.json({ message });
  }
  throw new Error("An answer's events ended without a complete message.");
}
