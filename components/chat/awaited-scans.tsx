import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { ReadingStatus } from "@/components/documents/reading-status";
import { isBeingRead, useFollowing } from "@/components/documents/use-following";
import type { DocumentView } from "@/lib/features/chat/documents/document";

interface AwaitedScansProps {
  /** All of the chat's. */
  documents: DocumentView[];
  onRead: () => void;
}

/** In place of an answer that could not begin, because a document is being read again. */
export function AwaitedScans({ documents, onRead }: AwaitedScansProps): ReactNode {
  const [awaited, setAwaited] = useState(() => awaitedAmong(documents));
  function update(news: DocumentView[]): void {
    setAwaited((all) => all.map((one) => news.find(({ id }) => id === one.id) ?? one));
  }
  useFollowing(awaited, update);

  const isRead = awaited.every(({ status }) => status === "completed");
  const goOn = useEffectEvent(onRead);
  useEffect(() => {
    if (isRead) goOn();
  }, [isRead]);

  return (
    <div className="grid gap-2">
      {awaited.some(isBeingRead) && (
        <p className="text-muted">
          Deskbook now reads scans better, so it is reading these pages again. The answer will
          follow by itself.
        </p>
      )}
      {awaited.map((one) => (
        <ReadingStatus key={one.id} document={one} onChange={(changed) => update([changed])} />
      ))}
    </div>
  );
}

/** If none is being read, one may have been cancelled, and only the person can say to do without it. */
function awaitedAmong(documents: DocumentView[]): DocumentView[] {
  const distinct = [...new Map(documents.map((one) => [one.id, one])).values()];
  const beingRead = distinct.filter(isBeingRead);
  return beingRead.length > 0 ? beingRead : distinct.filter(({ status }) => status === "failed");
}
