"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useRef, useState } from "react";
import { createChatAction, sendMessageAction, updateChatAction } from "@/app/(desk)/chats/actions";
import { MatterSelect } from "@/components/matters/matter-select";
import { callAction } from "@/components/ui/call-action";
import { TierSelect } from "@/components/ui/tier-select";
import type { MatterView } from "@/lib/features/matters/matter";
import type { ModelChoices } from "@/lib/features/models/list-models";
import { Composer } from "./composer";
import { NoModel } from "./no-model";
import type { AttachedSkill } from "./use-attached-skills";
import type { Outgoing } from "./use-composer";

interface NewChatProps {
  models: ModelChoices;
  skills: AttachedSkill[];
  matters: MatterView[];
  matterId: string | null;
}

/** A chat comes into being with its first message. */
export function NewChat({ models, skills, matters, matterId }: NewChatProps): ReactNode {
  const router = useRouter();
  const [model, setModel] = useState(models.items[0]?.name);
  const [floor, setFloor] = useState<number | null>(null);
  const [matter_id, setMatter] = useState(matterId);
  const matterFloor = matters.find(({ id }) => id === matter_id)?.minimum_inference_tier;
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
      matter_id,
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
        chatFloor={Math.min(floor ?? 5, matterFloor ?? 5)}
        models={models}
        model={model}
        onModel={setModel}
        history={[]}
        initialSkills={skills}
        onSend={send}
      />
      <div className="float-right mt-2">
        <MatterSelect matters={matters} value={matter_id} onChange={setMatter} />
      </div>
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
