import { useRouter } from "next/navigation";
import { useTransition } from "react";
import { toast } from "sonner";
import { callAction, plainWords } from "@/components/ui/call-action";
import { importChatAction } from "@/lib/features/chat/chats/actions";
import type { ImportedConversation } from "@/lib/formats/conversations";

/** Stores one conversation as a chat, and opens it. */
export function useBringIn(): {
  bringIn: (conversation: ImportedConversation) => void;
  busy: boolean;
} {
  const router = useRouter();
  const [busy, startWork] = useTransition();

  async function bringIn({ title, messages, notices }: ImportedConversation): Promise<void> {
    const shortTitle = title.slice(0, 200).toWellFormed();
    const result = await callAction(importChatAction, { title: shortTitle, messages });
    if (!result.ok) return void toast.error(plainWords(result.problem));
    if (notices.length > 0) toast(notices.join(" "), { duration: 12_000 });
    startWork(() => {
      router.push(`/chats/${result.data.id}`);
      router.refresh();
    });
  }

  return { bringIn: (conversation) => startWork(() => bringIn(conversation)), busy };
}
