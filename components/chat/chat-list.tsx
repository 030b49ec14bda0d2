import type { ReactNode } from "react";
import { Badge, EmptyState, Link, Time } from "@/components/ui";
import type { ChatSummary } from "@/lib/features/chat/chats/own-chat";

export function ChatList({
  chats,
  searching,
}: {
  chats: ChatSummary[];
  searching: boolean;
}): ReactNode {
  if (chats.length === 0) {
    return (
      <EmptyState title={searching ? "No chat matches" : "No chats yet"}>
        Chats are saved as you go. Search looks through their titles and messages, archived ones
        too.
      </EmptyState>
    );
  }
  return (
    <ul aria-label="Chats" className="divide-y overflow-hidden card">
      {chats.map((chat) => (
        <li key={chat.id}>
          <Link
            href={`/chats/${chat.id}`}
            className="flex items-center gap-3 px-4 py-3 -outline-offset-2 hover:bg-paper"
          >
            <span className="min-w-0 flex-1 truncate font-medium">{chat.title}</span>
            {chat.archived && <Badge>Archived</Badge>}
            <span className="text-[13px] text-muted">
              <Time iso={chat.updated_at} />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
