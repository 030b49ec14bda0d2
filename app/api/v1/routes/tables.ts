import { estimateTable } from "@/lib/features/workflows/tables/estimate-table";
import { exportTable } from "@/lib/features/workflows/tables/export-table";
import { getTable } from "@/lib/features/workflows/tables/get-table";
import { listTables } from "@/lib/features/workflows/tables/list-tables";
import { startTable } from "@/lib/features/workflows/tables/start-table";
import {
  cancelTable,
  deleteTable,
  resumeTable,
  retryCell,
} from "@/lib/features/workflows/tables/steer-table";
import { updateTable } from "@/lib/features/workflows/tables/update-table";
import { download } from "@/lib/server/operation/rest/responses";
import { accepted, noContent, type RestRoute, route } from "@/lib/server/operation/rest/route";

export const tableRoutes: RestRoute[] = [
  route("POST", "/tabular/preview-cost", estimateTable),
  route("POST", "/tabular/execute", startTable, accepted),
  route("GET", "/tabular/executions", listTables),
  route("GET", "/tabular/executions/{table_id}", getTable),
  route("PATCH", "/tabular/executions/{table_id}", updateTable),
  route("DELETE", "/tabular/executions/{table_id}", deleteTable, noContent),
  route("GET", "/tabular/executions/{table_id}/export", exportTable, download),
  route("POST", "/tabular/executions/{table_id}/cancel", cancelTable),
  route("POST", "/tabular/executions/{table_id}/resume", resumeTable, accepted),
  route("POST", "/tabular/executions/{table_id}/retry", retryCell, accepted),
];
