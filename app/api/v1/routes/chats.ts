import { z } from "zod";
import { createChat } from "@/lib/features/chat/chats/create-chat";
import { listChats } from "@/lib/features/chat/chats/list-chats";
import { updateChat } from "@/lib/features/chat/chats/update-chat";
import { deleteChat } from "@/lib/features/chat/deleting/delete-chat";
import { type AnswerEvent, followAnswer } from "@/lib/features/chat/messages/follow-answer";
import { getChat } from "@/lib/features/chat/messages/get-chat";
import type { MessageView } from "@/lib/features/chat/messages/message";
import { retryAnswer } from "@/lib/features/chat/messages/retry-answer";
import { sendMessage } from "@/lib/features/chat/messages/send-message";
import { showAnswer } from "@/lib/features/chat/messages/show-answer";
import { stopAnswer } from "@/lib/features/chat/messages/stop-answer";
import { takeBackMessage } from "@/lib/features/chat/messages/take-back-message";
import { exportReceipts } from "@/lib/features/chat/receipts/export-receipts";
import { getSystemPrompt } from "@/lib/features/chat/receipts/get-system-prompt";
import { listReceipts } from "@/lib/features/chat/receipts/list-receipts";
import type { Operation } from "@/lib/server/operation/define";
import { parseInput } from "@/lib/server/operation/parse-input";
import {
  download,
  eventStream,
  plainText,
  problemResponse,
} from "@/lib/server/operation/rest/responses";
import {
  created,
  invoke,
  noContent,
  type RestRoute,
  route,
} from "@/lib/server/operation/rest/route";

const delivery = z.looseObject({ stream: z.boolean().default(false) });

export const chatRoutes: RestRoute[] = [
  route("GET", "/chats", listChats),
  route("POST", "/chats", createChat, created),
  route("GET", "/chats/{chat_id}", getChat),
  route("PATCH", "/chats/{chat_id}", updateChat),
  route("DELETE", "/chats/{chat_id}", deleteChat, noContent),
  answeringRoute("/chats/{chat_id}/messages", sendMessage),
  answeringRoute("/chats/{chat_id}/retry", retryAnswer),
  route("POST", "/chats/{chat_id}/take-back", takeBackMessage),
  route("POST", "/messages/{message_id}/stop", stopAnswer, noContent),
  route("POST", "/messages/{message_id}/show", showAnswer, noContent),
  route("GET", "/messages/{message_id}/prompt", getSystemPrompt, plainText),
  route("GET", "/chats/{chat_id}/receipts", listReceipts),
  route("GET", "/chats/{chat_id}/receipts/export.jsonl", exportReceipts, download),
];

/** Starts an answer, and then either streams it or waits for the whole of it. */
function answeringRoute(path: string, begin: Operation<never, { answer: MessageView }>): RestRoute {
  return {
    method: "POST",
    path,
    operation: begin,
    moreInput: delivery,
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
): AsyncGenerator<unknown> {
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
