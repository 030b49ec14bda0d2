import { clsx } from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "@/components/ui";
import { Quotation } from "./comment";
import { CommentForm } from "./comment-form";
import { type Commenting, type Thread, threadsOf } from "./commenting";
import { ThreadCard } from "./thread-card";
import { useResolved } from "./use-resolved";

interface DiscussionProps {
  commenting: Commenting;
  /** The parts on this page, whose threads stand beside them. */
  parts: string[];
  /** Where a thread can be read beside its passage, if that is on another page. */
  hrefOf?: (thread: Thread) => string | undefined;
}

/** The comments on the whole, and those on any passage that the page does not show. */
export function Discussion({ commenting, parts, hrefOf }: DiscussionProps): ReactNode {
  const { comments, post, scope, audience, state, sought } = commenting;
  const threads = threadsOf(comments).filter(
    ({ passage }) => !passage || !parts.includes(passage.part),
  );
  const { shown, toggle } = useResolved(threads, sought);
  const soughtCard = useRef<HTMLDivElement>(null);
  useEffect(() => void soughtCard.current?.scrollIntoView({ block: "center" }), [sought]);
  if (state === "archived" && threads.length === 0) return null;

  return (
    <section aria-label="Comments" className="grid max-w-3xl gap-4">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h2 className="font-serif text-xl font-semibold">Comments</h2>
        {toggle}
      </div>
      {shown.map((thread) => (
        <div
          key={thread.id}
          ref={thread.id === sought ? soughtCard : undefined}
          className={clsx("card p-3", thread.id === sought && "border-warning")}
        >
          <ThreadCard thread={thread} commenting={commenting}>
            {thread.passage && (
              <div>
                <PartName name={thread.passage.part} href={hrefOf?.(thread)} />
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

function PartName({ name, href }: { name: string; href?: string }): ReactNode {
  if (!href) return <p className="text-xs text-muted">{name}</p>;
  return (
    <Link href={href} className="inline-block py-1 text-xs link">
      {name}
    </Link>
  );
}
