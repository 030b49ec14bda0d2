import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AuditDownloads } from "@/components/audit-log/audit-downloads";
import { AuditFilters } from "@/components/audit-log/audit-filters";
import { EventRow } from "@/components/audit-log/event-row";
import { VerifyChain } from "@/components/audit-log/verify-chain";
import { EmptyState } from "@/components/ui/empty-state";
import { PageFrame } from "@/components/ui/page-frame";
import { Pager } from "@/components/ui/pager";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { getMe } from "@/lib/features/accounts/get-me";
import { listAuditEvents } from "@/lib/features/audit-log/list-audit-events";
import { load } from "@/lib/operation/page";

export const metadata: Metadata = { title: "Audit log" };

export default async function AuditLogPage(props: RouteProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const { items, names, next_cursor } = await load(listAuditEvents, query);
  const me = await load(getMe, {});
  return (
    <PageFrame
      title="Audit log"
      lead="Who did what, and when. It never holds the text of a skill or a message."
      actions={<AuditDownloads />}
    >
      <VerifyChain />
      <AuditFilters personName={query.user_id && (names[query.user_id] ?? query.user_id)} />
      {items.length === 0 ? (
        <EmptyState title="No events match">Widen the dates or clear the filters.</EmptyState>
      ) : (
        <ol aria-label="Events" className="divide-y card">
          {items.map((event) => (
            <EventRow
              withReceipts={me.can.read_receipts}
              key={event.id}
              event={event}
              names={names}
            />
          ))}
        </ol>
      )}
      <Pager query={query} next={next_cursor} />
    </PageFrame>
  );
}
