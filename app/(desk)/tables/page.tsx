import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { RunStatus } from "@/components/runtime/run-status";
import { NewTableButton } from "@/components/tables/new-table";
import { EmptyState, Link, PageFrame, Pager, SearchBox, Time } from "@/components/ui";
import { plural } from "@/components/ui/format";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { listTables } from "@/lib/features/workflows/tables/list-tables";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Tables" };

export default async function TablesPage(props: RouteProps): Promise<ReactNode> {
  const query = await readQuery(props);
  const { items, next_cursor } = await load(listTables, query);
  return (
    <PageFrame title="Tables" actions={<NewTableButton />}>
      <div className="grid grid-cols-1 gap-4">
        {(items.length > 0 || query.q) && <SearchBox label="Search by skill or document" />}
        {items.length === 0 ? (
          <EmptyState title={query.q ? "No table matches" : "No tables yet"}>
            A table asks the same questions of up to 500 documents, with a checked quotation in
            every cell. Only you see yours.
          </EmptyState>
        ) : (
          <ul aria-label="Tables" className="divide-y card">
            {items.map(({ id, title, status, documents, created_at, ...protection }) => (
              <li key={id} className="flex flex-wrap items-center gap-x-3 px-4 py-3">
                <div className="min-w-0 flex-1">
                  <Link
                    href={`/tables/${id}`}
                    className="inline-block py-0.5 font-medium wrap-anywhere link"
                  >
                    {title}
                  </Link>
                  <p className="text-[13px] text-muted">
                    {plural(documents, "document")} · <Time iso={created_at} to="minute" />
                  </p>
                </div>
                <ProtectionBadge of={protection} />
                <RunStatus status={status} />
              </li>
            ))}
          </ul>
        )}
      </div>
      <Pager query={query} next={next_cursor} />
    </PageFrame>
  );
}
