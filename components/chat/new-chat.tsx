"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { createChatAction, sendMessageAction, updateChatAction } from "@/app/(desk)/chats/actions";
import { callAction } from "@/components/ui/call-action";
import { TierSelect } from "@/components/ui/tier-select";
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
  const [floor, setFloor] = useState<number | null>(null);
  // Kept, so that sending again after a refusal does not leave an empty chat behind.
  const chatId = useRef<string>(undefined);

  async function send(message: Outgoing): ReturnType<typeof sendMessageAction> {
    if (!chatId.current) {
      const created = await callAction(createChatAction, {});
      if (!created.ok) return created;
      chatId.current = created.data.id;
    }
    const limited = await callAction(updateChatAction, {
      chat_id: chatId.current,
      minimum_inference_tier: floor,
    });
    if (!limited.ok) return limited;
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
    <>
      <Composer
        chatId=""
        chatFloor={floor ?? undefined}
        models={models}
        model={model}
        onModel={setModel}
        history={[]}
        initialSkills={skills}
        onSend={send}
      />
      <details className="mt-2 text-[13px]">
        <summary className="w-fit py-1 text-muted hover:text-ink">
          Confidentiality{floor && `: tier ${floor} or stricter`}
        </summary>
        <TierSelect
          label="Where may this chat be sent?"
          none="Wherever its skills and the firm allow"
          className="mt-1 max-w-md"
          tier={floor}
          onChange={setFloor}
        />
      </details>
    </>
  );
}
