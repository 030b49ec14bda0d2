import type { ReactNode } from "react";
import { CopyButton, DownloadButton } from "@/components/ui";
import type { MessageView } from "@/lib/features/chat/messages/message";

const LOOK = { variant: "ghost", size: "small" } as const;

/** A redline has its own download, beside its changes. */
export function AnswerDownloads({
  message: { id, content, issues, changes },
}: {
  message: MessageView;
}): ReactNode {
  const download = (format: string, label: string): ReactNode => (
    <DownloadButton {...LOOK} path="exports/answer" input={{ message_id: id, format }}>
      {label}
    </DownloadButton>
  );
  if (changes) return null;
  return (
    <>
      {issues ? download("csv", "CSV") : <CopyButton text={content} {...LOOK} />}
      {issues ? download("json", "JSON") : download("docx", "Word")}
    </>
  );
}
