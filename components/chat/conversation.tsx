"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import {
  retryAnswerAction,
  sendMessageAction,
  stopAnswerAction,
  takeBackMessageAction,
} from "@/app/(desk)/chats/actions";
import { callAction } from "@/components/ui/call-action";
import { useChange } from "@/components/ui/use-change";
import type { MessageView } from "@/lib/features/chat/message";
import type { ChatSummary } from "@/lib/features/chat/own-chat";
import type { UnsentView } from "@/lib/features/chat/unsent";
import type { ModelChoices } from "@/lib/features/models/list-models";
import { Composer } from "./composer";
import { Answer, Question } from "./messages";
import { NoModel } from "./no-model";
import { useUnsent } from "./unsent";
import type { Outgoing } from "./use-composer";
import { useFollowBottom } from "./use-follow-bottom";
import { useLiveAnswer } from "./use-live-answer";

interface ConversationProps {
  chat: ChatSummary & { editable_skill_ids: string[] };
  messages: MessageView[];
  models: ModelChoices;
  stored: UnsentView | null;
}

/** The server owns the history. Only the answer being written has any state here. */
export function Conversation({ chat, messages, models, stored }: ConversationProps): ReactNode {
  const chat_id = chat.id;
  const lastQuestion = messages.findLast(({ role }) => role === "user");
  const unsent = useUnsent({ chat_id, matter_id: null }, stored, { skills: [], model: chat.model });
  const [resumed] = useState(!unsent.isEmpty());
  const [model, setModel] = useState(
    models.items[0] && (unsent.message.model ?? models.items[0].name),
  );
  const router = useRouter();
  const change = useChange();
  const last = useLiveAnswer(messages.at(-1), router.refresh);
  const lastAnswerId = messages.findLast(
    ({ role, content }) => role === "assistant" && content,
  )?.id;
  const streaming = last?.status === "streaming";
  useFollowBottom(last?.id, `${last?.status} ${last?.content.length}`);

  async function send(message: Outgoing): ReturnType<typeof sendMessageAction> {
    const result = await callAction(sendMessageAction, { chat_id, model, ...message });
    if (result.ok) router.refresh();
    return result;
  }
  const stop = streaming
    ? () => void callAction(stopAnswerAction, { message_id: last.id })
    : undefined;
  const retry = (): void => void change(retryAnswerAction, { chat_id, model });

  const [takenBack, setTakenBack] = useState<MessageView>();
  const neverSent =
    last?.status === "failed" && last.model === null && messages.at(-2)?.role === "user";
  async function takeBack(): Promise<void> {
    const result = await change(takeBackMessageAction, { chat_id });
    if (!result.ok) return;
    const typed = unsent.message;
    const text = [result.data.content, typed.text].filter(Boolean).join("\n\n");
    unsent.change({ text, documents: [...result.data.files, ...typed.documents] });
    setTakenBack(result.data);
  }

  const documents = messages.flatMap(({ files }) => files);
  return (
    <div className="mx-auto flex w-full max-w-3xl flex-1 flex-col px-4 sm:px-8">
      <div className="flex-1 space-y-7 py-7">
        {messages.map((message, index) => {
          if (message.role === "user")
            return <Question key={message.id} message={message} documents={documents} />;
          const isLast = message.id === last?.id;
          return (
            <Answer
              key={message.id}
              chat={chat}
              editableSkills={chat.editable_skill_ids}
              isLastAnswer={message.id === lastAnswerId}
              message={isLast ? last : message}
              question={
                messages.slice(0, index).findLast(({ role }) => role === "user")?.content ?? ""
              }
              onTakeBack={isLast && neverSent ? takeBack : undefined}
              onRetry={isLast && model ? retry : undefined}
            />
          );
        })}
      </div>
      <p role="status" className="sr-only">
        {last && (streaming ? "The model is answering." : "The answer has ended.")}
      </p>
      <div className="sticky bottom-0 bg-paper pb-4">
        {model ? (
          <Composer
            key={takenBack?.id}
            unsent={unsent}
            models={models}
            model={model}
            onModel={(name) => {
              setModel(name);
              unsent.change({ model: name });
            }}
            chatFloor={chat.tier_floor?.tier}
            history={messages}
            moreSkills={(takenBack ?? (resumed ? undefined : lastQuestion))?.skills}
            onSend={send}
            onStop={stop}
          />
        ) : (
          <NoModel />
        )}
      </div>
    </div>
  );
}
