import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { RunStatus } from "@/components/runtime/run-status";
import { ButtonLink, EmptyState, Link, PageFrame, Pager, SearchBox, Time } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { listPlaybookReviews } from "@/lib/features/workflows/playbooks/reviewing/list-reviews";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Contracts" };

export default async function ReviewsPage(props: RouteProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const { items, next_cursor } = await load(listPlaybookReviews, query);
  return (
    <PageFrame
      title="Contracts"
      lead="Those that you have reviewed against a playbook. Only you see them."
      actions={<ButtonLink href="/skills?q=playbook">Find a playbook</ButtonLink>}
    >
      <div className="grid grid-cols-1 gap-4">
        {(items.length > 0 || query.q) && <SearchBox label="Search by contract or playbook" />}
        {items.length === 0 ? (
          <EmptyState title={query.q ? "No review matches" : "No reviews yet"}>
            Open a playbook and choose “Review a contract”. Each of its rules gets a verdict, with
            the clause that it rests on.
          </EmptyState>
        ) : (
          <ul aria-label="Reviewed contracts" className="divide-y card">
            {items.map((review) => (
              <li key={review.id} className="flex flex-wrap items-center gap-x-3 px-4 py-3">
                <div className="min-w-0 flex-1 basis-56">
                  <Link
                    href={`/playbook-reviews/${review.id}`}
                    className="inline-block py-0.5 font-medium wrap-anywhere link"
                  >
                    {review.document_name}
                  </Link>
                  <p className="text-[13px] wrap-anywhere text-muted">
                    {review.title} · {plural(review.exceptions, "exception")}
                    {review.unchecked > 0 && `, ${review.unchecked} not checked`} ·{" "}
                    <Time iso={review.created_at} to="minute" />
                  </p>
                </div>
                <ProtectionBadge of={review} />
                <RunStatus status={review.status} />
              </li>
            ))}
          </ul>
        )}
      </div>
      <Pager query={query} next={next_cursor} />
    </PageFrame>
  );
}
