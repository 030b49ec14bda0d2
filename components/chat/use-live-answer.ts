import { useEffect, useEffectEvent, useState } from "react";
import type { AnswerEvent } from "@/lib/features/chat/messages/follow-answer";
import type { MessageView } from "@/lib/features/chat/messages/message";
import type { StreamFailure } from "@/lib/server/operation/rest/responses";

/** Rendering markdown for every token would make a long answer stutter. */
const REPAINT_MS = 50;

/** An answer as it is being written. After a dropped connection the browser reconnects by itself. */
export function useLiveAnswer(
  stored: MessageView | undefined,
  onEnd: () => void,
): MessageView | undefined {
  const [live, setLive] = useState<Pick<MessageView, "id"> & Partial<MessageView>>();
  const streamingId = stored?.status === "streaming" ? stored.id : null;
  const ended = useEffectEvent(onEnd);

  useEffect(() => {
    if (!streamingId) return;
    const events = new EventSource(`/api/browser/answers/${streamingId}`);
    let content = "";
    let repaint: number | undefined;
    const close = (): void => {
      events.close();
      clearTimeout(repaint);
    };

    // Each connection starts from the beginning of the answer.
    events.onopen = () => (content = "");
    events.onerror = () => events.readyState === EventSource.CLOSED && ended();
    events.onmessage = ({ data }: MessageEvent<string>) => {
      const event = JSON.parse(data) as AnswerEvent | StreamFailure;
      if (event.type !== "delta") {
        close();
        if (event.type === "complete") setLive(event.message);
        ended();
        return;
      }
      content += event.delta;
      repaint ??= window.setTimeout(() => {
        repaint = undefined;
        setLive({ id: streamingId, content });
      }, REPAINT_MS);
    };
    return close;
  }, [streamingId]);

  return stored && live?.id === streamingId ? { ...stored, ...live } : stored;
}
