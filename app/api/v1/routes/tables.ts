import { estimateTable } from "@/lib/features/tables/estimate-table";
import { exportTable } from "@/lib/features/tables/export-table";
import { getTable } from "@/lib/features/tables/get-table";
import { listTables } from "@/lib/features/tables/list-tables";
import { startTable } from "@/lib/features/tables/start-table";
import {
  cancelTable,
  deleteTable,
  resumeTable,
  retryCell,
} from "@/lib/features/tables/steer-table";
import { updateTable } from "@/lib/features/tables/update-table";
import { download } from "@/lib/operation/rest/responses";
import { accepted, noContent, type RestRoute, route } from "@/lib/operation/rest/route";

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
