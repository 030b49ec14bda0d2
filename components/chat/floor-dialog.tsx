import type { ReactNode } from "react";
import { updateChatAction } from "@/app/(desk)/chats/actions";
import { Dialog } from "@/components/ui/dialog";
import { TierSelect } from "@/components/ui/tier-select";
import { useChange } from "@/components/ui/use-change";
import type { ChatSummary } from "@/lib/features/chat/own-chat";
import { describeTier } from "@/lib/prompt/tiers";

export function FloorDialog({
  chat,
  onClose,
}: {
  chat: ChatSummary;
  onClose: () => void;
}): ReactNode {
  const change = useChange();
  const floor = chat.tier_floor;
  return (
    <Dialog
      title="Confidentiality of this chat"
      description="The whole chat is sent again with each message, so a limit covers all of it from now on."
      onClose={onClose}
    >
      <TierSelect
        acts
        label="Where may it be sent?"
        none="Wherever its skills and the firm allow"
        tier={chat.minimum_inference_tier}
        onChange={(minimum_inference_tier) =>
          void change(updateChatAction, { chat_id: chat.id, minimum_inference_tier })
        }
        notes={
          floor &&
          floor.tier !== chat.minimum_inference_tier && (
            <p className="text-muted">
              {floor.set_by} limits this chat to {describeTier(floor.tier)} or stricter. That cannot
              be lifted.
            </p>
          )
        }
      />
    </Dialog>
  );
}
