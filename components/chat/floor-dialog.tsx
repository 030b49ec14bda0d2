import type { ReactNode } from "react";
import { type TierChange, TierDialog } from "@/components/protection/tier-dialog";
import { describeTier } from "@/lib/core/prompt/tiers";
import { updateChatAction } from "@/lib/features/chat/chats/actions";
import type { ChatSummary } from "@/lib/features/chat/chats/own-chat";

export function FloorDialog({ chat }: { chat: ChatSummary }): ReactNode {
  const floor = chat.tier_floor;
  return (
    <TierDialog
      title="Confidentiality of this chat"
      description="A limit covers the whole chat from now on. Its documents, and whatever has been made from it, take the limit too, and keep it."
      none="Wherever its skills and the firm allow"
      tier={chat.minimum_inference_tier}
      hint={
        floor &&
        floor.tier !== chat.minimum_inference_tier &&
        `${floor.set_by} limits this chat to ${describeTier(floor.tier)} or stricter, whatever you choose here.`
      }
      action={(change: TierChange) => updateChatAction({ chat_id: chat.id, ...change })}
    />
  );
}
