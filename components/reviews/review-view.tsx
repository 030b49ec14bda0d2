"use client";

import { Check, Circle } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState, useTransition } from "react";
import { toast } from "sonner";
import { partsOf } from "@/components/changes/changes-view";
import type { Commenting } from "@/components/comments/commenting";
import { Discussion } from "@/components/comments/discussion";
import { ReviewTests } from "@/components/test-bench/review-tests";
import { Button, TextAreaField, Time } from "@/components/ui";
import { callAction, plainWords } from "@/components/ui/call-action";
import { useChange } from "@/components/ui/use-change";
import { useLeaveWarning } from "@/components/ui/use-leave-warning";
import { commentOnReviewAction } from "@/lib/features/library/discussions/actions";
import { decideReviewAction, withdrawReviewAction } from "@/lib/features/library/reviews/actions";
import type { ReviewDetail } from "@/lib/features/library/reviews/get-review";
import { Attested } from "./attestation";
import { EarlierReviews } from "./earlier-reviews";
import { ReviewChanges } from "./review-changes";
import { StatusBadge } from "./status-badge";

export function ReviewView({ review }: { review: ReviewDetail }): ReactNode {
  const change = useChange();
  const review_id = review.id;
  const commenting: Commenting = {
    comments: review.comments,
    scope: { review_id },
    audience: "The skill’s editors and its reviewers will see it.",
    state: review.status === "pending" ? "open" : "closed",
    post: (comment) => change(commentOnReviewAction, { review_id, ...comment }),
  };
  return (
    <div className="grid items-start gap-8 lg:grid-cols-[minmax(0,1fr)_17rem]">
      <div className="grid min-w-0 gap-5">
        <EarlierReviews reviews={review.earlier_reviews} />
        <ReviewTests review={review} />
        <ReviewChanges review={review} commenting={commenting} />
        <Discussion commenting={commenting} parts={partsOf(review.changes)} />
      </div>
      <aside aria-label="Decision" className="grid gap-5">
        <Checklist items={review.checklist} />
        <div className="grid gap-3 card p-4 wrap-anywhere lg:order-first">
          <p>
            <StatusBadge status={review.status} />
          </p>
          <p className="text-[13px] text-muted">
            {review.decided_at ? (
              <>
                {review.decided_by ? `By ${review.decided_by} on` : "On"}{" "}
                <Time iso={review.decided_at} />
              </>
            ) : (
              whoIsAsked(review)
            )}
          </p>
          {review.git_origin ? (
            <p>
              Revision {review.revision} came from {review.git_origin}. Nobody has attested it.
            </p>
          ) : (
            <>
              <p>
                <Attested attestation={review} />
              </p>
              <q className="font-serif whitespace-pre-wrap text-muted">{review.statement}</q>
            </>
          )}
          {review.tests_wanting && (
            <p className="text-[13px] text-warning">
              It cannot be approved yet. {review.tests_wanting}
            </p>
          )}
          {review.can.decide && <Decision review={review} />}
          {review.can.withdraw && (
            <Button variant="ghost" onClick={() => change(withdrawReviewAction, { review_id })}>
              Withdraw this review
            </Button>
          )}
        </div>
      </aside>
    </div>
  );
}

function whoIsAsked({ reviewers, git_origin }: ReviewDetail): string {
  if (git_origin) return "Any admin can decide.";
  const names = (awaited: boolean): string =>
    reviewers.flatMap((one) => (one.awaited === awaited ? one.name : [])).join(", ");
  const waiting = names(true) ? `Asked of ${names(true)}.` : "Nobody is left to decide this.";
  return names(false) ? `${waiting} ${names(false)} can no longer open it.` : waiting;
}

function Decision({ review }: { review: ReviewDetail }): ReactNode {
  const router = useRouter();
  const [comment, setComment] = useState("");
  useLeaveWarning(comment.trim() !== "");
  const [deciding, startDeciding] = useTransition();
  const decide = (decision: "approve" | "request_changes"): void =>
    startDeciding(async () => {
      const result = await callAction(decideReviewAction, {
        review_id: review.id,
        decision,
        comment,
        compared_with: review.compared_with,
      });
      if (!result.ok) toast.error(plainWords(result.problem));
      else toast(decision === "approve" ? "You approved it." : "You asked for changes.");
      // A refresh would take the reasons with it: offline, or once someone else has decided.
      const isClosed = !result.ok && result.problem.code === "review_closed";
      if (result.ok || (result.problem.status < 500 && !(isClosed && comment))) router.refresh();
    });
  return (
    <div className="grid gap-2 border-t pt-3">
      <TextAreaField label="Your reasons" optional value={comment} onValue={setComment} />
      {review.can.approve ? (
        <Button
          variant="primary"
          disabled={deciding || review.tests_wanting !== null}
          onClick={() => decide("approve")}
        >
          Approve revision {review.revision}
        </Button>
      ) : (
        <p className="text-[13px] text-muted">
          You wrote or submitted some of these changes, so another reviewer must approve them.
        </p>
      )}
      <Button disabled={deciding} onClick={() => decide("request_changes")}>
        Request changes
      </Button>
    </div>
  );
}

function Checklist({ items }: { items: ReviewDetail["checklist"] }): ReactNode {
  const done = items.filter(({ advice }) => advice === null);
  const list = (shown: typeof items, icon: ReactNode): ReactNode => (
    <ul className="mt-2 grid gap-1.5 text-[13px] empty:hidden">
      {shown.map(({ label, advice }) => (
        <li key={label} title={advice ?? undefined} className="flex gap-2">
          {icon} {label}
        </li>
      ))}
    </ul>
  );
  return (
    <section aria-label="Checklist">
      <h2 className="eyebrow">Checklist: {items.length - done.length} not met</h2>
      {list(
        items.filter(({ advice }) => advice !== null),
        <Circle className="mt-0.5 size-3.5 text-warning" />,
      )}
      <details className="mt-1">
        <summary className="py-1 text-[13px] text-muted">{done.length} met</summary>
        {list(done, <Check className="mt-0.5 size-3.5 text-accent" />)}
      </details>
    </section>
  );
}
