import { exportAuditLog } from "@/lib/features/workflows/audit-log/export-audit-log";
import { browserRoute } from "@/lib/server/operation/browser-route";
import { download } from "@/lib/server/operation/rest/responses";
import { invoke } from "@/lib/server/operation/rest/route";

export const POST = browserRoute(async (caller, request) => {
  const input = Object.fromEntries(new URL(request.url).searchParams);
  return download(await invoke(exportAuditLog, { caller, input }));
});
