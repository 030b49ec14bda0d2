import type { ReactNode } from "react";
import { Comment } from "@/components/comments/comment";
import { threadsOf } from "@/components/comments/commenting";
import { Notice, Time } from "@/components/ui";
import type { EarlierReview } from "@/lib/features/library/reviews/earlier-reviews";
import { StatusBadge } from "./status-badge";

export function EarlierReviews({ reviews }: { reviews: EarlierReview[] }): ReactNode {
  if (reviews.length === 0) return null;
  const unmended = reviews.find((one) => one.same_text && one.status === "changes_requested");
  return (
    <section aria-label="Earlier reviews" className="grid gap-3">
      <h2 className="font-serif text-xl font-semibold">Earlier reviews</h2>
      {unmended && (
        <Notice tone="danger">
          {unmended.decided_by} asked for changes to this very text, and it has been submitted again
          unchanged.
        </Notice>
      )}
      <ol className="divide-y card">
        {reviews.map(({ id, revision, status, decided_by, decided_at, rolled_back, comments }) => (
          <li key={id} className="grid gap-3 px-4 py-3">
            <p className="wrap-anywhere">
              <span className="mr-1 font-medium">Revision {revision}</span>{" "}
              <StatusBadge status={status} />{" "}
              <span className="text-[13px] text-muted">
                {decided_by && `by ${decided_by} `}
                {decided_at && (
                  <>
                    on <Time iso={decided_at} />
                  </>
                )}
                {rolled_back && <strong className="text-ink">, and later rolled back</strong>}
              </span>
            </p>
            {threadsOf(comments).map((thread) => (
              <div key={thread.id} className="grid gap-2">
                <Comment comment={thread} />
                {thread.replies.map((reply) => (
                  <div key={reply.id} className="min-w-0 border-l-2 pl-3">
                    <Comment comment={reply} />
                  </div>
                ))}
              </div>
            ))}
          </li>
        ))}
      </ol>
    </section>
  );
}
