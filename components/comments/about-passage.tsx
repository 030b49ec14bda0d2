import type { ReactNode } from "react";
import { Quotation } from "./comment";
import type { Thread } from "./commenting";
import type { Found } from "./drawn-text";

/** A thread's quotation, and what has become of it. */
export function AboutPassage(props: {
  thread: Thread;
  found?: Found | null;
  onShow: () => void;
}): ReactNode {
  const { thread, found, onShow } = props;
  const quotation = <Quotation>{thread.passage?.quote ?? ""}</Quotation>;
  const then = thread.revision ? `In revision ${thread.revision} it read:` : "It read:";
  return (
    <div>
      {found === null && (
        <p className="text-xs text-warning">This passage is no longer in the text. {then}</p>
      )}
      {found?.intact === false && (
        <p className="text-xs text-muted">This passage has changed. {then}</p>
      )}
      {found ? (
        <button
          type="button"
          title="Show this passage"
          className="block min-h-6 w-full text-left"
          onClick={onShow}
        >
          {quotation}
        </button>
      ) : (
        quotation
      )}
    </div>
  );
}
