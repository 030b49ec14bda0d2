import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { Quotation } from "./comment";
import { CommentForm } from "./comment-form";
import { type Commenting, threadsOf } from "./commenting";
import { ThreadCard } from "./thread-card";

interface DiscussionProps {
  commenting: Commenting;
  /** The parts on this page, whose threads stand beside them. */
  parts: string[];
}

/** The comments on the whole, and those on any passage that the page does not show. */
export function Discussion({ commenting, parts }: DiscussionProps): ReactNode {
  const { comments, post, scope, audience, state, sought } = commenting;
  const threads = threadsOf(comments).filter(
    ({ passage }) => !passage || !parts.includes(passage.part),
  );
  const soughtCard = useRef<HTMLDivElement>(null);
  useEffect(() => void soughtCard.current?.scrollIntoView({ block: "center" }), [sought]);
  if (state === "archived" && threads.length === 0) return null;

  return (
    <section aria-label="Comments" className="grid max-w-3xl gap-4">
      <h2 className="font-serif text-xl font-semibold">Comments</h2>
      {threads.map((thread) => (
        <div
          key={thread.id}
          ref={thread.id === sought ? soughtCard : undefined}
          className={clsx("card p-3", thread.id === sought && "border-warning")}
        >
          <ThreadCard thread={thread} commenting={commenting}>
            {thread.passage && (
              <div>
                <p className="text-xs text-muted">{thread.passage.part}</p>
                <Quotation>{thread.passage.quote}</Quotation>
              </div>
            )}
          </ThreadCard>
        </div>
      ))}
      {state !== "archived" && (
        <CommentForm
          label="Add a comment"
          submitLabel="Post comment"
          hint={audience}
          scope={scope}
          send={post}
        />
      )}
    </section>
  );
}
