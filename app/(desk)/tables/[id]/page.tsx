import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ProtectionBadge } from "@/components/protection/protection-badge";
import { Concessions } from "@/components/tables/concessions";
import { TableActions, TableStanding } from "@/components/tables/table-controls";
import { TableGrid } from "@/components/tables/table-grid";
import { PageFrame, Pager } from "@/components/ui";
import { readQuery, type RouteProps } from "@/components/ui/query";
import { listModels } from "@/lib/features/chat/models/list-models";
import { getTable } from "@/lib/features/workflows/tables/get-table";
import { load } from "@/lib/server/operation/page";

export const metadata: Metadata = { title: "Table" };

const ROWS_ON_A_PAGE = 25;

export default async function TablePage(props: RouteProps<{ id: string }>): Promise<ReactNode> {
  const query = await readQuery(props);
  const table = await load(getTable, {
    table_id: (await props.params).id,
    cursor: query.cursor,
    limit: ROWS_ON_A_PAGE,
  });
  const models = await load(listModels, {});
  return (
    <PageFrame
      wide
      title={table.title}
      actions={
        <>
          <span className="self-center empty:hidden">
            <ProtectionBadge of={table} />
          </span>
          <TableActions id={table.id} title={table.title} />
        </>
      }
    >
      <div className="-mt-4 grid grid-cols-1 gap-4">
        <TableStanding table={table} models={models} />
        <Concessions of={table.concessions} />
        <TableGrid table={table} />
      </div>
      <Pager query={query} next={table.next_cursor} />
    </PageFrame>
  );
}
