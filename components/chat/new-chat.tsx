"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { createChatAction, sendMessageAction } from "@/app/(desk)/chats/actions";
import { callAction } from "@/components/ui/call-action";
import type { ModelChoices } from "@/lib/features/models/list-models";
import { Composer } from "./composer";
import { NoModel } from "./no-model";
import type { AttachedSkill } from "./use-attached-skills";
import type { Outgoing } from "./use-composer";

interface NewChatProps {
  models: ModelChoices;
  skills: AttachedSkill[];
}

/** A chat comes into being with its first message. */
export function NewChat({ models, skills }: NewChatProps): ReactNode {
  const router = useRouter();
  const [model, setModel] = useState(models.items[0]?.name);
  // Kept, so that sending again after a refusal does not leave an empty chat behind.
  const chatId = useRef<string>(undefined);

  async function send(message: Outgoing): ReturnType<typeof sendMessageAction> {
    if (!chatId.current) {
      const created = await callAction(createChatAction, {});
      if (!created.ok) return created;
      chatId.current = created.data.id;
    }
    const sent = await callAction(sendMessageAction, {
      chat_id: chatId.current,
      model,
      ...message,
    });
    if (sent.ok) router.push(`/chats/${chatId.current}`);
    return sent;
  }

  if (!model) return <NoModel />;
  return (
    <Composer
      models={models}
      model={model}
      onModel={setModel}
      history={[]}
      initialSkills={skills}
      onSend={send}
    />
  );
}
