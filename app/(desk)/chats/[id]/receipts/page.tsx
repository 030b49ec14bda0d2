import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Receipt } from "@/components/receipts/receipt";
import { DownloadButton, EmptyState, PageFrame, Time } from "@/components/ui";
import type { RouteProps } from "@/components/ui/query";
import { listReceipts } from "@/lib/features/chat/receipts/list-receipts";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Receipts" };

export default async function ReceiptsPage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const { id } = await props.params;
  const entries = await load(listReceipts, { chat_id: id });
  const answerIds = [...new Set(entries.map(({ detail }) => detail.message_id))];
  return (
    <PageFrame
      title="Receipts"
      lead="What went into each answer in this chat, including any that were retried. An auditor can see this page, but not the chat, its prompts or the names of its documents."
      actions={<DownloadButton path={`chats/${id}/receipts`}>Export as JSON Lines</DownloadButton>}
    >
      {entries.length === 0 && (
        <EmptyState title="No answers yet">Each answer gets a receipt here.</EmptyState>
      )}
      <ol className="grid gap-4">
        {answerIds.map((answerId, index) => {
          const own = entries.filter(({ detail }) => detail.message_id === answerId);
          return (
            <li key={answerId} className="card p-5">
              <h2 className="mb-3 flex flex-wrap items-baseline justify-between gap-x-4">
                <span className="font-serif text-lg font-semibold">Answer {index + 1}</span>
                <span className="text-[13px] text-muted">
                  {own[0] && <Time iso={own[0].ts} to="second" />}
                </span>
              </h2>
              <Receipt entries={own} />
            </li>
          );
        })}
      </ol>
    </PageFrame>
  );
}
